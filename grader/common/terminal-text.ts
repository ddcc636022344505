/** Control characters other than tab and line feed, and those that reverse the text's direction. */
const UNSAFE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Shows as an escape whatever would move the cursor or recolour the terminal. */
export function terminalSafe(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Lines up rows of cells in columns. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map((row) => row.map((cell) => terminalSafe(cell).replace(/\s/g, ' ')));
  const widths: number[] = [];
  for (const row of cells) {
    row.forEach((cell, index) => {
      widths[index] = Math.max(widths[index] ?? 0, cell.length);
    });
  }
  return cells.map((row) =>
    row
      .map((cell, index) => cell.padEnd(widths[index] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Tells the user of progress, or of a doubt, while a command works. */
export type Note = (text: string) => void;

/** Leaves out those that are empty or false. */
export const paragraphs = (...texts: readonly unknown[]): string =>
  texts.filter(Boolean).join('\n\n');
