export interface Span {
  readonly start: number;
  readonly end: number;
}

const LINE_BREAK = /[\n\r\u2028\u2029]/;

/** A source text in which characters can be blanked or overwritten, but never moved. */
export class Erasable {
  readonly source: string;
  private readonly tokens: readonly Span[];
  private readonly characters: string[];
  private readonly overwritten = new Map<number, string>();

  constructor(source: string, tokens: readonly Span[]) {
    this.source = source;
    this.tokens = tokens;
    this.characters = source.split('');
  }

  blank({ start, end }: Span): void {
    for (let at = start; at < end; at++) {
      if (!/\s/.test(this.source.charAt(at))) this.characters[at] = ' ';
    }
  }

  /** Wins over `blank`, whichever comes first. */
  overwrite(at: number, character: string): void {
    this.overwritten.set(at, character);
  }

  text({ start, end }: Span): string {
    return this.source.slice(start, end);
  }

  breaksLine(start: number, end: number): boolean {
    return LINE_BREAK.test(this.source.slice(start, end));
  }

  /** The first token that starts at `offset` or later. Past the last one, it is empty. */
  tokenFrom(offset: number): Span {
    const { length } = this.source;
    return this.tokens[this.indexFrom(offset)] ?? { start: length, end: length };
  }

  /** The last token that starts before `offset`. Ahead of the first one, it is empty. */
  tokenBefore(offset: number): Span {
    return this.tokens[this.indexFrom(offset) - 1] ?? { start: 0, end: 0 };
  }

  toString(): string {
    return this.characters.map((character, at) => this.overwritten.get(at) ?? character).join('');
  }

  private indexFrom(offset: number): number {
    let [low, high] = [0, this.tokens.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.tokens[middle]?.start ?? offset) < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
