/** Compares and quotes whole orders, whether real Node or the loop printed them. */
import { type ShownLine, shownLines } from '../../loop/core/order.ts';
import type { RecordedOrder } from './evidence.ts';
import { outputKey } from './lines.ts';

/** The program's folder: a real run's, on any system, or the loop's. */
const OWN_FOLDER = /(file:\/\/\/?)?(<folder>[\\/]+program|(\b[A-Z]:\\+|(?<![\w.])\/)app)\b[\\/]*/g;
/** Node puts an error in brackets when its stack has no frames. */
const FRAMELESS = /^(\s*(?:\S+: )?)\[(\w*(?:Error|Exception|Rejection)\b.*)\]( \{|,)?$/;
const ERROR = /\b\w*(Error|Exception|Rejection)\b/;
const WORDED_BY_NODE =
  /^.*?\b((Type|Syntax|Range|Reference|Assertion)Error|Error(?= \[ERR_)|UnhandledPromiseRejection)\b/;

export const withoutErrorBrackets = (line: string): string => line.replace(FRAMELESS, '$1$2$3');

interface Stretch {
  readonly stream: ShownLine['stream'];
  readonly lines: string[];
}

export function linesShown(order: RecordedOrder): ShownLine[] {
  return shownLines({ ...order, stderr: order.stderr ?? [] });
}

/** Lines that follow each other on one stream are taken together. */
export function stretchesShown(order: RecordedOrder): Stretch[] {
  const stretches: Stretch[] = [];
  for (const { stream, text } of linesShown(order)) {
    if (stretches.at(-1)?.stream !== stream) stretches.push({ stream, lines: [] });
    stretches.at(-1)?.lines.push(text);
  }
  return stretches;
}

/** Equal for two orders that differ only in what is never marked, or in where the program lives. */
export function wholeKey(order: RecordedOrder): string {
  const keys = stretchesShown(order).map(({ stream, lines }) => [
    stream,
    outputKey(lines.map((line) => withoutErrorBrackets(line).replace(OWN_FOLDER, ''))),
  ]);
  return JSON.stringify([order.exitCode, keys.filter(([, key]) => key !== '')]);
}

/**
 * The loop runs on the host's engine, which words its errors in its own way. So where the loop is
 * held against Node, such an error counts by its name, and no error by its properties.
 */
function gistKey(order: RecordedOrder): string {
  const lines = order.stderr ?? [];
  const gist: { text: string; at: number }[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = withoutErrorBrackets(lines[index] ?? '');
    const at = order.stderrAt[index] ?? 0;
    const name = WORDED_BY_NODE.exec(line)?.[0];
    const hasDetail = ERROR.test(line) && (line.endsWith(' {') || line.includes('ERR_ASSERTION'));
    if (hasDetail) index = Math.max(index, lines.indexOf('}', index));
    gist.push({ text: name ?? (hasDetail ? line.replace(/ \{$/, '') : line), at });
  }
  const [stderr, stderrAt] = [gist.map(({ text }) => text), gist.map(({ at }) => at)];
  return wholeKey({ ...order, stderr, stderrAt });
}

/** Tells whether an order is one of these. Where a stderr is unknown, only stdout is compared. */
export function isAmong(orders: readonly RecordedOrder[]): (order: RecordedOrder) => boolean {
  const stdouts = (some: readonly RecordedOrder[]) => new Set(some.map(stdoutKey));
  const whole = new Set(orders.filter(({ stderr }) => stderr !== null).map(gistKey));
  const [any, partial] = [stdouts(orders), stdouts(orders.filter(({ stderr }) => !stderr))];
  return (order) =>
    order.stderr === null
      ? any.has(stdoutKey(order))
      : whole.has(gistKey(order)) || partial.has(stdoutKey(order));
}

const stdoutKey = (order: RecordedOrder): string =>
  wholeKey({ ...order, stderr: null, exitCode: 0 });

export function describeExit(exitCode: number | null): string {
  return exitCode === null ? 'ended by a signal' : `exit status ${exitCode}`;
}

/** On one line, for a message. */
export function quoteOrder(order: RecordedOrder): string {
  const lines = linesShown(order).map(({ stream, text }) =>
    stream === 'stderr' ? `stderr: ${text}` : text,
  );
  const ending = order.exitCode === 0 ? '' : `, ${describeExit(order.exitCode)}`;
  return JSON.stringify(lines) + ending;
}
