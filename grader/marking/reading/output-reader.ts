/** Reads a piece of text that is nothing but output: one line, or several typed side by side. */
import { NO_OUTPUT } from '../answer.ts';
import { COURTESY, HEADING, LOOP_TERM, ORDINAL } from './cues.ts';
import { formsOf, withQuotesOf } from './dress.ts';
import { inQuotes, type ReadingLog } from './parts.ts';
import { isInterjection } from './prose.ts';
import { splitExactly, splitRoughly, withoutBrackets } from './split-line.ts';
import type { Vocabulary } from './vocabulary.ts';
import { countWords } from './words.ts';

const NOTHING = /^\(?(?:(?:it )?prints )?(?:nothing(?: is printed)?|no output)\)?$/i;

/** A class types the same few lines again and again. */
const MOST_REMEMBERED = 2000;

export interface Reading {
  readonly lines: readonly string[];
  readonly steps: readonly string[];
  readonly ambiguity?: string;
}

/** Reading has no effect until `accept`, so that a caller can try several cuts of a line. */
export class OutputReader {
  readonly vocabulary: Vocabulary;
  private readonly readings = new Map<string, Reading | undefined>();

  constructor(vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
  }

  read(text: string): Reading | undefined {
    if (this.readings.size > MOST_REMEMBERED) this.readings.clear();
    if (!this.readings.has(text)) this.readings.set(text, this.surestReading(text));
    return this.readings.get(text);
  }

  private surestReading(text: string): Reading | undefined {
    const { vocabulary } = this;
    const { printed } = vocabulary;
    const forms = formsOf(text, (word) => vocabulary.isOwn(word));
    const first = (read: (form: string) => Reading | false | undefined): Reading | undefined => {
      for (const [index, [form]] of forms.entries()) {
        const output = read(form);
        if (!output) continue;
        const removed = forms.slice(1, index + 1).map(([, what]) => `removed ${what}`);
        return { ...output, steps: [...removed, ...output.steps] };
      }
      return undefined;
    };
    const one = (line: string): Reading => ({ lines: [line], steps: [] });
    const [barest = text] = forms.at(-1) ?? [];
    return (
      first((form) => printed.has(form) && one(form)) ??
      first((form) => vocabulary.isOwn(form) && one(form)) ??
      first((form) => NOTHING.test(form) && { lines: [NO_OUTPUT], steps: [] }) ??
      first((form) => this.split(form)) ??
      first((form) => vocabulary.resemblesLine(form) && one(form)) ??
      first((form) => this.split(form, (line) => vocabulary.resemblesLine(line))) ??
      first((form) => form === barest && this.splitRoughly(form)) ??
      first((form) => form === barest && this.isStrayOutput(form) && one(form))
    );
  }

  /** The lines, without quotes and slips. */
  accept({ lines, steps, ambiguity }: Reading, log: ReadingLog): string[] {
    for (const step of steps) log.steps.add(step);
    if (ambiguity) log.doubts(ambiguity);
    return lines.map((line) => this.spelt(line, log));
  }

  /** For a line that cannot be split, the reason, if it is mostly the program's own words. */
  ambiguityOf(text: string): string | undefined {
    const split = splitRoughly(text, this.vocabulary.printed);
    const mostlyOwn = this.vocabulary.ownShare(text) > 2 / 3;
    return split && 'ambiguity' in split && mostlyOwn ? split.ambiguity : undefined;
  }

  private isStrayOutput(text: string): boolean {
    const { vocabulary } = this;
    // A remark in brackets, and a line with its remark, can be all the program's own words.
    const hasRemark = /^\[\p{L}+ \p{L}+ [\p{L} ]+\]$|%|:$|\s(?:\(|\/\/|#|<?--? )/u.test(text);
    return vocabulary.couldBeOutput(text) && !hasRemark;
  }

  private split(text: string, isLine?: (line: string) => boolean): Reading | undefined {
    const { printed } = this.vocabulary;
    if (printed.longest < 2 && !/[,;→>]/.test(text)) return undefined;
    const inner = withoutBrackets(text);
    const split =
      splitExactly(text, printed, isLine) ??
      (inner === text ? undefined : splitExactly(inner, printed, isLine));
    if (!split) return undefined;
    if ('ambiguity' in split) return { lines: [text], steps: [], ambiguity: split.ambiguity };
    const isPair = split.lines.length === 2 && !printed.isWholeOrder(split.lines);
    if (isPair && text.includes('/') && !printed.anyMatches(/\//) && !text.includes('//')) {
      return {
        lines: [text],
        steps: [],
        ambiguity: `${inQuotes(text)} may mean both lines, or either.`,
      };
    }
    return { lines: split.lines, steps: [split.step] };
  }

  /** A list of which some items are nothing that the program prints, but none is prose. */
  private splitRoughly(text: string): Reading | undefined {
    const { vocabulary } = this;
    const split = splitRoughly(withoutBrackets(text), vocabulary.printed);
    if (!split || 'ambiguity' in split) return undefined;
    const unknown = split.lines.filter(
      (line) => !vocabulary.resemblesLine(line) && !this.isStrayOutput(line),
    );
    const isItem = (line: string) =>
      countWords(line) <= 2 &&
      !/[:：()#]|\/\//.test(line) &&
      vocabulary.mentionsIn(line).length === 0 &&
      !(split.lines.length === 2 && ORDINAL.are(line)) &&
      !LOOP_TERM.areIn(line) &&
      !(line === split.lines[0] && isInterjection(line)) &&
      !COURTESY.are(line) &&
      !HEADING.are(line);
    const isList = /spaces|marks|tabs/.test(split.step)
      ? unknown.length === 0 ||
        (split.lines.length > 2 &&
          unknown.every((line) => line === split.lines.at(-1) && isItem(line)))
      : unknown.every(isItem) && 2 * unknown.length <= split.lines.length;
    return isList ? { lines: split.lines, steps: [split.step] } : undefined;
  }

  private spelt(line: string, log: ReadingLog): string {
    const { vocabulary } = this;
    const printed = vocabulary.printed.spelling(line);
    if (printed !== undefined) {
      const bare = withQuotesOf(printed, line);
      if (bare !== line) log.steps.add('removed quotes');
      return bare;
    }
    const [meant, another] = vocabulary.meantBy(line);
    if (meant === undefined) return line;
    if (another !== undefined) {
      log.doubts(
        `${inQuotes(line)} could be a misspelling of ${inQuotes(meant)} or ${inQuotes(another)}.`,
      );
      return line;
    }
    if (!vocabulary.printed.has(meant)) return line;
    log.mended.set(line, meant);
    return meant;
  }
}
