/** What a failed comparison says when the program gave no message. The layout is Node 24's. */
import { inspect } from '../inspect.ts';

const SHORT_PAIR = 12;

export function show(value: unknown): string {
  return inspect(value, { compact: false, depth: 1000, sorted: true, maxArrayLength: Infinity });
}

/** Marks the lines that are only in `actual` with +, and those only in `expected` with -. */
function compareLines(actual: string[], expected: string[]): string[] {
  const same = (a?: string, b?: string): boolean => a?.replace(/,$/, '') === b?.replace(/,$/, '');
  const lines: string[] = [];
  let next = 0;
  let surplus: string[] = [];
  const settle = (until: number): void => {
    lines.push(...surplus, ...expected.slice(next, until).map((line) => `- ${line}`));
    surplus = [];
    next = until + 1;
  };
  for (const line of actual) {
    const match = expected.findIndex((other, index) => index >= next && same(line, other));
    if (match < 0) surplus.push(`+ ${line}`);
    else {
      settle(match);
      lines.push(`  ${line.endsWith(',') ? line : expected[match]}`);
    }
  }
  settle(expected.length);
  return lines;
}

/** Points at the first character in which two strings differ, unless that is their first. */
function pointer(actual: string, expected: string): string[] {
  const at = [...actual].findIndex((character, index) => character !== expected[index]);
  return at >= 3 && actual.length + expected.length <= 80 ? [`${' '.repeat(at + 2)}^`] : [];
}

export function difference(heading: string, actual: unknown, expected: unknown): string {
  const [a, b] = [show(actual), show(expected)];
  if (a === b) return `Values have same structure but are not reference-equal:\n\n${a}\n`;
  const quotes = 2 * [actual, expected].filter((value) => typeof value === 'string').length;
  const isOneLine = !`${a}${b}`.includes('\n');
  if (isOneLine && a.length + b.length - quotes <= SHORT_PAIR)
    return `${heading}\n\n${a} !== ${b}\n`;
  const lines = compareLines(a.split('\n'), b.split('\n'));
  if (isOneLine && quotes === 4) lines.push(...pointer(a, b));
  return `${heading}\n+ actual - expected\n\n${lines.join('\n')}\n`;
}

function sameness(heading: string, actual: unknown): string {
  const shown = show(actual);
  if (shown.includes('\n')) return `${heading}\n\n${shown}\n`;
  return `${heading}${shown.length > 5 ? '\n\n' : ' '}${shown}`;
}

export function describeFailure(operator: string, actual: unknown, expected: unknown): string {
  const areObjects = Object(actual) === actual && Object(expected) === expected;
  switch (operator) {
    case 'strictEqual':
      return difference(
        areObjects
          ? 'Expected "actual" to be reference-equal to "expected":'
          : 'Expected values to be strictly equal:',
        actual,
        expected,
      );
    case 'deepStrictEqual':
      return difference('Expected values to be strictly deep-equal:', actual, expected);
    case 'notStrictEqual':
      return sameness(
        areObjects
          ? 'Expected "actual" not to be reference-equal to "expected":'
          : 'Expected "actual" to be strictly unequal to:',
        actual,
      );
    case 'notDeepStrictEqual':
      return sameness('Expected "actual" not to be strictly deep-equal to:', actual);
    case 'deepEqual':
      return `Expected values to be loosely deep-equal:\n\n${show(actual)}\n\nshould loosely deep-equal\n\n${show(expected)}`;
    case 'notDeepEqual':
      return `Expected "actual" not to be loosely deep-equal to:\n\n${show(actual)}`;
    default:
      return `${show(actual)} ${operator} ${show(expected)}`;
  }
}
