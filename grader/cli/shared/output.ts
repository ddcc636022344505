import { terminalSafe } from '../../common/terminal-text.ts';

/** A result for people, on stdout. */
export function print(text: string | readonly string[]): void {
  process.stdout.write(`${terminalSafe(typeof text === 'string' ? text : text.join('\n'))}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** Progress or a warning, on stderr. */
export function note(text: string): void {
  process.stderr.write(`${terminalSafe(text)}\n`);
}
