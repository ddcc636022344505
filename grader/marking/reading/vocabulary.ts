/** What someone who reads the program could take for its output, rightly or not. */
import type { Lines } from '../mark.ts';
import { STOCK_OUTPUT } from './cues.ts';
import { type Mention, type Mentionable, mentionable, mentionsIn } from './mentions.ts';
import { looseKey, type PrintedLines } from './printed-lines.ts';
import { isMistyped, type Spelling, spellingOf } from './spelling.ts';
import { wordsOf } from './words.ts';

/** What the learner was shown. Without it, only the printed lines tell output from dress. */
export interface Question {
  readonly program?: { readonly source: string };
  readonly decoys?: Lines;
}

const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|(['"`])((?:\\.|(?!\1)[^\\\n])*)\1/g;
const VALUE =
  /^(?:undefined|null|true|false|nan|-?infinity|-?\d[\d.]*n?|(?:[\w$]+(?:\(\d+\))? ?)?\{.*\}|\[.*\])$/i;
const ERROR =
  /^(?:Uncaught\b|Unhandled\w|\(node:\d+\)|\[?\w*(?:Error|Exception|Warning)(?::| \[|$))/;
const STOCK_MENTIONS = ['undefined', 'null', 'done'];
/** Each is one letter from another word that programs print. */
const NEAR_TWINS = ['micro', 'macro', 'microtask', 'macrotask', 'sync', 'async', 'ping', 'pong'];

export const looksLikeError = (line: string): boolean => ERROR.test(line);

const shapeOf = (line: string) => looseKey(line).replace(/-?\d+|\b[a-z]\b/g, '#');

export class Vocabulary {
  readonly printed: PrintedLines;
  private readonly decoys: ReadonlySet<string>;
  private readonly strings: ReadonlySet<string>;
  private readonly shapes: ReadonlySet<string>;
  private readonly words: ReadonlySet<string>;
  private readonly spellings: readonly (readonly [line: string, spelling: Spelling])[];
  private readonly mentionable: Mentionable;
  private readonly code: string;

  constructor(printed: PrintedLines, { program, decoys = [] }: Question) {
    const source = program?.source ?? '';
    const strings = [...source.matchAll(COMMENT_OR_STRING)]
      .flatMap((match) => match[2]?.split(/\$\{[^}]*\}|\\n/) ?? [])
      .filter((text) => wordsOf(text).length > 0);
    const lines = [...printed.lines, ...decoys];
    this.printed = printed;
    this.decoys = new Set(decoys.map(looseKey));
    this.strings = new Set(strings.map(looseKey));
    this.shapes = new Set(lines.map(shapeOf));
    this.words = new Set([...lines, ...strings].flatMap(wordsOf));
    this.spellings = [...new Set(lines)].map((line) => [line, spellingOf(line)]);
    this.code = source.replace(/\s/g, '');
    this.mentionable = mentionable([...lines, ...STOCK_MENTIONS]);
  }

  /** A printed line, a decoy, or a string in the source. */
  isOwn(line: string): boolean {
    const key = looseKey(line);
    return this.printed.has(line) || this.decoys.has(key) || this.strings.has(key);
  }

  /** A printed line or a decoy, but for a number, a one-letter name or a slip of the finger. */
  resemblesLine(line: string): boolean {
    return this.shapes.has(shapeOf(line)) || this.meantBy(line).length > 0;
  }

  couldBeOutput(line: string): boolean {
    if (this.isOwn(line) || VALUE.test(line) || looksLikeError(line)) return true;
    return this.shapes.has(shapeOf(line)) || STOCK_OUTPUT.are(line) || this.ownShare(line) === 1;
  }

  /** The share of its words that are numbers or the program's own. */
  ownShare(text: string): number {
    const words = wordsOf(text);
    const own = words.filter((word) => this.words.has(word) || /^-?\d+$/.test(word));
    return own.length / Math.max(1, words.length);
  }

  /** A piece of the program, copied out. */
  isCode(line: string): boolean {
    return /[;(){}=]|\/\//.test(line) && this.code.includes(line.replace(/\s/g, ''));
  }

  /** The printed lines and decoys that this may be a misspelling of. */
  meantBy(line: string): string[] {
    if (this.isOwn(line)) return [];
    const typed = spellingOf(line);
    const isWord = (word: string) =>
      this.words.has(word) || NEAR_TWINS.includes(word) || STOCK_OUTPUT.are(word);
    const alike = this.spellings.filter(([, { look }]) => look === typed.look);
    const fitting =
      alike.length > 0 ? alike : this.spellings.filter(([, own]) => isMistyped(typed, own, isWord));
    return fitting.map(([meant]) => meant);
  }

  /** `others` are lines to look for besides the program's own. */
  mentionsIn(text: string, ...others: Mentionable[]): Mention[] {
    return mentionsIn(text, [this.mentionable, ...others]);
  }
}
