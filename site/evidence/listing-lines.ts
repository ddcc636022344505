import { highlight, type Token } from '../editor/highlight.ts';

/** A listing's lines. Each `style` makes a wrapped line go on deeper than it began. */
export function listingLines(source: string): { tokens: Token[]; style: string }[] {
  return highlight(source.replaceAll('\r\n', '\n').trimEnd()).map((tokens) => {
    const text = tokens.map((token) => token.text).join('');
    return { tokens, style: `--hang:${text.length - text.trimStart().length + 3}ch` };
  });
}
