import type * as Library from 'node-inspect-extracted';
import { HOST } from './host.ts';
import loadInspect from './inspect.generated.js';

export const { formatWithOptions, getStringWidth, inspect, stripVTControlCharacters } = (
  loadInspect as (host: typeof HOST) => typeof Library & { getStringWidth(text: string): number }
)(HOST);

const colourByPart = inspect.styles.regexp;
Object.defineProperty(inspect.styles, 'regexp', {
  get: () => (HOST.style().coloursRegExpParts ? colourByPart : 'red'),
});
