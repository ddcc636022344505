import { terminalSafe } from './terminal-text.ts';

/** Text that stays text in Markdown: no link, no mention, no HTML and no end of a cell. */
export function markdownText(text: string): string {
  return terminalSafe(text)
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>|&~#@!$:]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function markdownTable([header = [], ...rows]: readonly (readonly string[])[]): string[] {
  const line = (cells: readonly string[]): string => `| ${cells.map(markdownText).join(' | ')} |`;
  return [line(header), line(header.map(() => '---')), ...rows.map(line)];
}
