import type { Lines } from './mark.ts';

export const ORDER_SEPARATOR = '---';
/** The answer for a program that prints nothing. */
export const NO_OUTPUT = '(nothing)';

/** What editors and phones make of three hyphens, and what people type for them. */
const LOOSE_SEPARATOR = /^(-{3,}|-*[–—][-–—]*|- - -)$/;

/** The orders that an answer names. `printable` keeps a program's own lines from being misread. */
export function ordersIn(answer: string, printable: (line: string) => boolean): Lines[] {
  const orders: string[][] = [[]];
  for (const line of answer.split(/\r\n|[\n\r]/)) {
    const text = line.trim();
    if (LOOSE_SEPARATOR.test(text) && !printable(text)) orders.push([]);
    else if (text !== '') orders.at(-1)?.push(line);
  }
  const saysNothing = ([first = '', ...rest]: Lines): boolean =>
    rest.length === 0 && first.trim().toLowerCase() === NO_OUTPUT && !printable(NO_OUTPUT);
  return orders
    .filter((lines) => lines.length > 0)
    .map((lines) => (saysNothing(lines) ? [] : lines));
}

/** Writes orders as an answer. */
export function answerOf(orders: readonly Lines[]): string {
  return orders.map((lines) => lines.join('\n') || NO_OUTPUT).join(`\n${ORDER_SEPARATOR}\n`);
}
