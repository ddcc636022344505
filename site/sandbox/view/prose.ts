import { element } from '../../dom.ts';

/** Text in which backticks mark code. Nothing else in it has any meaning. */
export function prose(text: string): (Node | string)[] {
  return text.split('`').map((piece, index) => (index % 2 ? element('code', {}, piece) : piece));
}
