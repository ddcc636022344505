/** Takes an answer apart by its layout: paragraphs, rules, fences, prompts, tables and lists. */
import { markedLines } from '../lines.ts';
import type { Lines } from '../mark.ts';
import { HEADING } from './cues.ts';
import { LIST_MARK, PLAIN_NUMBER, withoutMarkdown } from './dress.ts';
import { ItemReader } from './item-reader.ts';
import type { OutputReader } from './output-reader.ts';
import { type AnswerPart, EDGE, isLine, type ReadingLog } from './parts.ts';
import { isFence, isFromTerminal } from './pasted.ts';
import { withRemark } from './remarks.ts';
import type { Vocabulary } from './vocabulary.ts';

const RULE = /^(?:[-–—]{2,}|[–—/|]|(?:[-*_=~─] ?){3,})$/;
const TABLE_RULE = /^\|[\s:|-]+\|$/;
const SYMBOLS = /^(?:\p{Extended_Pictographic}|\ufe0f|[↓… ]|\.{3})+$|^[:;]-?[)D]$/u;

export function partsOf(text: string, output: OutputReader, log: ReadingLog): AnswerPart[] {
  const reader = new LayoutReader(output, log);
  const paragraphs = text.split(/\n{2,}/).map((paragraph) => markedLines(paragraph.split('\n')));
  const alone = paragraphs.flat().length === 1;
  return paragraphs.flatMap((lines): AnswerPart[] => [
    { kind: 'gap' },
    ...reader.read(lines, alone),
  ]);
}

class LayoutReader {
  private readonly vocabulary: Vocabulary;
  private readonly log: ReadingLog;
  private readonly output: OutputReader;
  private readonly items: ItemReader;

  constructor(output: OutputReader, log: ReadingLog) {
    this.vocabulary = output.vocabulary;
    this.log = log;
    this.output = output;
    this.items = new ItemReader(this.output, log);
  }

  read(lines: Lines, alone: boolean): AnswerPart[] {
    const numbers = lines.map((line) => Number(PLAIN_NUMBER.exec(line)?.[1]));
    return lines.flatMap((line, at) => {
      const number = numbers[at] ?? Number.NaN;
      const counted = numbers[at - 1] === number - 1 || numbers[at + 1] === number + 1;
      if (this.vocabulary.isOwn(line) && !RULE.test(line)) return this.items.read(line);
      const isHeader = TABLE_RULE.test(lines[at + 1] ?? '');
      const parts = this.dress(line) ?? this.row(line, isHeader) ?? this.listed(line, counted);
      const ambiguity = alone && !parts.some(isLine) && this.output.ambiguityOf(line);
      if (ambiguity) this.log.doubts(ambiguity);
      return parts;
    });
  }

  /** A line that says nothing of the output. */
  private dress(line: string): AnswerPart[] | undefined {
    const { printed } = this.vocabulary;
    if (printed.has(line)) return undefined;
    if (RULE.test(line)) return [this.items.separator(line)];
    if (TABLE_RULE.test(line)) return [];
    const left = this.nameOfDress(line);
    if (!left || printed.has(line.replace(LIST_MARK, ''))) return undefined;
    this.log.steps.add(`left out ${left}`);
    return [EDGE];
  }

  private nameOfDress(line: string): string | undefined {
    const { vocabulary } = this;
    if (isFence(line)) return 'a code fence';
    const isCommand = /^[$❯] /.test(line) && !withRemark(line.slice(2), this.output);
    if (isCommand || isFromTerminal(line)) return 'what the terminal printed';
    const isCode = vocabulary.isCode(line.replace(/^(?:>|\.{3}) /, ''));
    if (isCode && !vocabulary.couldBeOutput(line)) return 'a copy of the program';
    return SYMBOLS.test(line) ? 'a symbol' : undefined;
  }

  /** A row of a table: its output, with the other cells for a remark. */
  private row(line: string, isHeader: boolean): AnswerPart[] | undefined {
    if (!/^\|.*\|$/.test(line)) return undefined;
    this.log.steps.add('read a table');
    const all = line.slice(1, -1).split('|');
    const cells = all.map((cell) => cell.trim()).filter(Boolean);
    if (cells.length > 1 && /^\d+\.?$/.test(cells[0] ?? '')) cells.shift();
    const outputs = cells.map((cell) => this.output.read(cell));
    const { printed } = this.vocabulary;
    const own = [...new Set(outputs)].filter((cell) =>
      cell?.lines.some((text) => printed.has(text)),
    );
    const output = own[0] ?? (isHeader ? undefined : outputs.find(Boolean));
    if (own.length > 1) {
      const lines = own.flatMap((cell) => cell?.lines ?? []);
      if (printed.isWholeOrder(lines)) return this.items.lines({ output: { lines, steps: [] } });
      this.log.doubts('The table can be read by rows or by columns.');
    }
    const remark = cells.filter((_, at) => outputs[at] !== output).join('; ');
    if (output) return this.items.lines({ output, remark });
    const isTitle = isHeader || cells.some((cell) => HEADING.are(cell));
    return isTitle ? [EDGE] : this.items.read(cells.join(' // '));
  }

  private listed(line: string, counted: boolean): AnswerPart[] {
    const { vocabulary } = this;
    const mark = counted ? PLAIN_NUMBER : LIST_MARK;
    const dressed = /^(?:\*\*|__)\d/.test(line) ? withoutMarkdown(line) : line;
    const once = dressed.replace(mark, '');
    const item = vocabulary.isOwn(once) ? once : once.replace(/^(?:[-*>]|\d+\.) +(?=\S)/, '');
    if (item === dressed || !this.isListMark(line, item, mark)) return this.items.read(line);
    this.log.steps.add('removed numbers or bullets');
    const parts = this.items.read(item);
    const rank = Number(/^\D{0,5}(\d+)/.exec(dressed.slice(0, -item.length))?.[1]) || undefined;
    // A numbered item is meant as a line, however short and strange.
    return parts.map((part) =>
      parts.length === 1 && (isLine(part) || (part.kind === 'phrase' && !part.isStray && rank))
        ? { ...part, kind: 'line', rank, isListed: true }
        : part,
    );
  }

  /** The 1 of `1 - the first job` is no list mark if the program prints 1, or lines that begin so. */
  private isListMark(line: string, item: string, mark: RegExp): boolean {
    const { printed } = this.vocabulary;
    const opensWithPrinted = (text: string) =>
      printed.has(withRemark(text, this.output)?.output.lines[0] ?? '');
    if (printed.isWholeOrder(this.output.read(line)?.lines ?? [])) return false;
    if (opensWithPrinted(item)) return true;
    if (line.startsWith('//')) return this.output.read(item) !== undefined;
    if (printed.anyMatches(mark) && this.output.read(line)) return false;
    return !(/^\d+[\s:]/.test(line) && opensWithPrinted(line));
  }
}
