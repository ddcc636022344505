/** Words in any script. `Intl.Segmenter` differs between engines, and a mark must not. */

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}ー';
const IS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');
/** Korean joins its endings to Latin words. A minus sign belongs to its number. */
const WORD = new RegExp(
  `[${UNSPACED}]|\\p{sc=Hangul}+|(?:(?<!\\w)-(?=\\d))?(?:(?![${UNSPACED}\\p{sc=Hangul}])[\\p{L}\\p{M}\\p{N}])+`,
  'gu',
);

/** The same for plain ASCII, and several times as fast. */
const ASCII_WORD = /(?:(?<!\w)-(?=\d))?[a-z\d]+/g;

export interface Word {
  /** In lower case. In a script without spaces, one character. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export function placedWords(text: string): Word[] {
  return [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    text: word.toLowerCase(),
    start: index,
    end: index + word.length,
  }));
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[^ -~]/.test(text) ? WORD : ASCII_WORD) ?? [];
}

/** Two characters of a script without spaces count as a word. */
export function countWords(text: string): number {
  return wordsOf(text).reduce((count, word) => count + (IS_UNSPACED.test(word) ? 0.5 : 1), 0);
}

/** Phrases to look for, whatever their letter case and the punctuation in and around them. */
export class Phrases {
  private readonly source: string;
  private readonly patterns = new Map<string, RegExp>();

  /** A pattern over words in lower case, with one space between them. Line breaks part choices. */
  constructor(source: string) {
    this.source = source.trim().replace(/\s*\n\s*/g, '|');
  }

  areIn = (text: string): boolean => this.test('', text, '');
  open = (text: string): boolean => this.test('^', text, '');
  close = (text: string): boolean => this.test('', text, '$');
  are = (text: string): boolean => this.test('^', text, '$');

  private test(start: string, text: string, end: string): boolean {
    let pattern = this.patterns.get(start + end);
    if (!pattern) {
      const spaced = this.source.replace(new RegExp(`[${UNSPACED}](?=[${UNSPACED}])`, 'gu'), '$& ');
      pattern = new RegExp(`${start} (?:${spaced}) ${end}`);
      this.patterns.set(start + end, pattern);
    }
    return pattern.test(` ${wordsOf(text).join(' ')} `);
  }
}
