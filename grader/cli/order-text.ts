import { type Order, shownLines } from '../../loop/core/order.ts';

/**
 * An order as a terminal shows it. Streams are named if it uses stderr, and an exit status of 0 is
 * stated only if one of the orders that it is listed `among` has another.
 */
export function orderText(order: Order, among: readonly Order[]): string[] {
  const { stderr, exitCode } = order;
  const lines = shownLines(order).map(({ stream, text }) =>
    stderr.length > 0 ? `  ${stream} | ${text}` : `  | ${text}`,
  );
  const ending = exitCode === null ? '(does not exit)' : `exit status ${exitCode}`;
  return [
    ...(lines.length > 0 ? lines : ['  | (nothing)']),
    ...(among.some((each) => each.exitCode !== 0) ? [`  ${ending}`] : []),
  ];
}
