/** Tells each typed line apart: output, a separator, dress or prose. */
import { markedLines } from '../lines.ts';
import type { Lines } from '../mark.ts';
import {
  BETWEEN_ALTERNATIVES,
  EXPLANATION,
  HEADING,
  LOOP_TERM,
  NOT_PRINTED,
  ORDINAL,
} from './cues.ts';
import { LIST_MARK, PLAIN_NUMBER, withoutMarkdown } from './dress.ts';
import { ordersOnLine } from './orders-on-line.ts';
import { OutputReader } from './output-reader.ts';
import { EDGE, isLine, type Line, type Log, type Part, type Prose, quote } from './parts.ts';
import { isFence, isFromTerminal } from './pasted.ts';
import { isLabel, natureOf } from './prose.ts';
import { eachWithRemark, guessWithRemark, type Remarked, withRemark } from './remarks.ts';
import { looksLikeError, type Vocabulary } from './vocabulary.ts';
import { countWords } from './words.ts';

const RULE = /^(?:[-–—]{2,}|[–—/|]|(?:[-*_=~─] ?){3,})$/;
const TABLE_RULE = /^\|[\s:|-]+\|$/;
const LABELLED =
  /^(?:([^:：]{1,120}(?=[:：])|[[(][\p{L} ]{2,20}[\])])[:：]?|(\p{L}[\p{L} ]{0,24}?) ?(?:=>?|->|[-–—→] ))\s*(\S.*)$/u;
const BOLD = /^(?:\*\*|__).*(?:\*\*|__)$/;
const FRAMED = /^[-=*~─]{2,9} ?(\p{L}[^-=*~─]*?) ?[-=*~─]{2,9}$|^\((undefined|null|done|\d+)\)$/u;
const SYMBOLS = /^(?:\p{Extended_Pictographic}|\ufe0f|[↓ ])+$|^[:;]-?[)D]$/u;
const NUMBER_ALONE = /^(?:#\d|\(?\d[.)])$/;
const ENDS_IN_COLON = /[:：][*_]{0,3}$/;

export function partsOf(text: string, vocabulary: Vocabulary, log: Log): Part[] {
  const reader = new LineReader(vocabulary, log);
  const paragraphs = text.split(/\n{2,}/).map((paragraph) => markedLines(paragraph.split('\n')));
  const alone = paragraphs.flat().length === 1;
  return paragraphs.flatMap((lines): Part[] => [{ kind: 'gap' }, ...reader.read(lines, alone)]);
}

class LineReader {
  private readonly vocabulary: Vocabulary;
  private readonly log: Log;
  private readonly output: OutputReader;

  constructor(vocabulary: Vocabulary, log: Log) {
    this.vocabulary = vocabulary;
    this.log = log;
    this.output = new OutputReader(vocabulary, log);
  }

  read(lines: Lines, alone: boolean): Part[] {
    const numbers = lines.map((line) => Number(PLAIN_NUMBER.exec(line)?.[1]));
    return lines.flatMap((line, at) => {
      const number = numbers[at] ?? Number.NaN;
      const counted = numbers[at - 1] === number - 1 || numbers[at + 1] === number + 1;
      if (this.vocabulary.isOwn(line) && !RULE.test(line)) return this.item(line);
      const isHeader = TABLE_RULE.test(lines[at + 1] ?? '');
      const parts = this.dress(line) ?? this.row(line, isHeader) ?? this.listed(line, counted);
      const ambiguity = alone && !parts.some(isLine) && this.output.ambiguityOf(line);
      if (ambiguity) this.log.doubts(ambiguity);
      return parts;
    });
  }

  /** A line that says nothing of the output. */
  private dress(line: string): Part[] | undefined {
    const { printed } = this.vocabulary;
    if (printed.has(line)) return undefined;
    if (RULE.test(line)) return [this.separator(line)];
    if (TABLE_RULE.test(line)) return [];
    const left =
      (isFence(line) && 'a code fence') ||
      ((isFromTerminal(line) || (/^[$❯] /.test(line) && !withRemark(line.slice(2), this.output))) &&
        'what the terminal printed') ||
      (this.vocabulary.isCode(line.replace(/^(?:>|\.{3}) /, '')) &&
        !this.vocabulary.couldBeOutput(line) &&
        'a copy of the program') ||
      (SYMBOLS.test(line) && 'a symbol');
    if (!left || printed.has(line.replace(LIST_MARK, ''))) return undefined;
    this.log.steps.add(`left out ${left}`);
    return [EDGE];
  }

  private separator(text: string): Part {
    if (text !== '---') this.log.steps.add(`took ${quote(text)} for ---`);
    return { kind: 'separator', text };
  }

  /** A row of a table: its output, with the other cells for a remark. */
  private row(line: string, isHeader: boolean): Part[] | undefined {
    if (!/^\|.*\|$/.test(line)) return undefined;
    this.log.steps.add('read a table');
    const all = line.slice(1, -1).split('|');
    const cells = all.map((cell) => cell.trim()).filter(Boolean);
    if (cells.length > 1 && /^\d+\.?$/.test(cells[0] ?? '')) cells.shift();
    const outputs = cells.map((cell) => this.output.read(cell));
    const { printed } = this.vocabulary;
    const own = outputs
      .filter((output) => output?.lines.some((text) => printed.has(text)))
      .filter((output, at, all) => all.indexOf(output) === at);
    const output = own[0] ?? (isHeader ? undefined : outputs.find(Boolean));
    if (own.length > 1) {
      const lines = own.flatMap((cell) => cell?.lines ?? []);
      if (printed.isWholeOrder(lines)) return this.lines({ output: { lines, steps: [] } });
      this.log.doubts('The table can be read by rows or by columns.');
    }
    const remark = cells.filter((_, at) => outputs[at] !== output).join('; ');
    if (output) return this.lines({ output, remark });
    const isTitle = isHeader || cells.some((cell) => HEADING.are(cell));
    return isTitle ? [EDGE] : this.item(cells.join(' // '));
  }

  private listed(line: string, counted: boolean): Part[] {
    const { vocabulary } = this;
    const mark = counted ? PLAIN_NUMBER : LIST_MARK;
    const dressed = /^(?:\*\*|__)\d/.test(line) ? withoutMarkdown(line) : line;
    const once = dressed.replace(mark, '');
    const item = vocabulary.isOwn(once) ? once : once.replace(/^(?:[-*>]|\d+\.) +(?=\S)/, '');
    if (item === dressed || !this.isListMark(line, item, mark)) return this.item(line);
    this.log.steps.add('removed numbers or bullets');
    const parts = this.item(item);
    const rank = Number(/^\D{0,5}(\d+)/.exec(dressed.slice(0, -item.length))?.[1]) || undefined;
    // A numbered item is meant as a line, however short and strange.
    return parts.map((part) =>
      parts.length === 1 && (isLine(part) || (part.kind === 'phrase' && !part.isStray && rank))
        ? { ...part, kind: 'line', rank, isListed: true }
        : part,
    );
  }

  /** Not in `1 - the first job`, where the program prints 1, nor if its lines begin that way. */
  private isListMark(line: string, item: string, mark: RegExp): boolean {
    const { printed } = this.vocabulary;
    const opensWithPrinted = (text: string) =>
      printed.has(withRemark(text, this.output)?.output.lines[0] ?? '');
    if (opensWithPrinted(item)) return true;
    if (line.startsWith('//')) return this.output.read(item) !== undefined;
    if (printed.anyMatches(mark) && this.output.read(line)) return false;
    return !(/^\d+[\s:]/.test(line) && opensWithPrinted(line));
  }

  private item(text: string): Part[] {
    const { vocabulary } = this;
    if (!vocabulary.isOwn(text)) {
      if (BETWEEN_ALTERNATIVES.are(text)) return [this.separator(text)];
      if (/~~\S.*~~/.test(text)) this.log.doubts('Part of the answer is struck out.');
      const isTitle =
        ENDS_IN_COLON.test(text) ||
        (NUMBER_ALONE.test(text) && !vocabulary.printed.anyMatches(/^\d+$/));
      if (isTitle && !vocabulary.resemblesLine(text)) return [this.prose(text)];
      const sides = this.sides(text);
      if (sides) {
        this.log.steps.add('found where each order begins');
        return sides.flatMap((side) => (side === '---' ? this.separator(side) : this.said(side)));
      }
    }
    return this.said(text);
  }

  private said(text: string): Part[] {
    const { vocabulary } = this;
    const isLabelFirst = ORDINAL.are(/^(\S+): /.exec(text)?.[1] ?? '') && !vocabulary.isOwn(text);
    return (
      (isLabelFirst ? this.labelled(text) : undefined) ??
      this.remarked(text) ??
      this.labelled(text) ??
      this.unknown(text)
    );
  }

  private remarked(text: string): Part[] | undefined {
    const one = withRemark(text, this.output);
    const several = one && !one.remark ? undefined : eachWithRemark(text, this.output);
    if (!several) return one && this.lines(one);
    this.log.steps.add('split it after each remark');
    const parts = several.flatMap((item) => this.lines(item));
    const isRow = several.every(({ output }) => output.lines.length > 1);
    return isRow ? parts : [EDGE, ...parts.filter(isLine), EDGE];
  }

  private sides(text: string): Lines | undefined {
    // Only the last can have a remark: an "or" inside a remark parts nothing.
    const read = (side: string) =>
      text.endsWith(side) ? withRemark(side, this.output)?.output : this.output.read(side);
    return ordersOnLine(text, this.vocabulary.printed, (side) => read(side)?.lines);
  }

  /** Output after a label, on the same line. */
  private labelled(text: string): Part[] | undefined {
    const [, beforeColon, beforeDash = '', rest = ''] = LABELLED.exec(withoutMarkdown(text)) ?? [];
    const label = beforeColon ?? (HEADING.are(beforeDash) ? beforeDash : undefined);
    if (label === undefined || EXPLANATION.open(label) || looksLikeError(text)) return undefined;
    const isOwn = this.vocabulary.isOwn(label) || this.vocabulary.isOwn(`${label}:`);
    if (isOwn && !ORDINAL.are(label) && label !== rest) return undefined;
    const item = rest.replace(LIST_MARK, '');
    const parts = this.sides(item) ? this.item(item) : this.remarked(item);
    const isLike = (part: Part) => isLine(part) && this.vocabulary.resemblesLine(part.text);
    // Otherwise `ID: 2041` would be a line with a label.
    if (!parts || !(parts.some(isLike) || HEADING.areIn(label) || ORDINAL.areIn(label)))
      return undefined;
    return [
      BETWEEN_ALTERNATIVES.are(label)
        ? this.separator(label)
        : { ...this.prose(`${label}:`), isInline: true },
      ...parts,
    ];
  }

  private lines({ output, remark = '' }: Remarked): Part[] {
    if (output.lines.length === 1 && NOT_PRINTED.open(remark)) {
      this.log.steps.add('left out a line that it says is not printed');
      return [];
    }
    const lines = this.output.accept(output).map((text): Line => ({ kind: 'line', text }));
    const last = remark && lines.pop();
    if (last) {
      this.log.steps.add('left out a remark');
      const rank = /^\d+[)\].]?$/.test(remark) ? Number.parseInt(remark, 10) : undefined;
      lines.push({ ...last, remark, rank });
    }
    return lines.length > 1 ? [EDGE, ...lines, EDGE] : lines;
  }

  /** Text that the program does not account for: prose, or a line that it never prints. */
  private unknown(text: string): Part[] {
    const bare = withoutMarkdown(text);
    const heading = /^#{1,6} ?(.+)/.exec(bare)?.[1];
    const shouted = heading ? withRemark(heading, this.output) : undefined;
    if (shouted?.output.lines.every((line) => this.vocabulary.printed.has(line))) {
      return this.lines(shouted);
    }
    const framed = FRAMED.exec(bare)?.slice(1).join('');
    if (framed) {
      const isOutput = this.vocabulary.couldBeOutput(framed) && !LOOP_TERM.areIn(framed);
      return [isOutput ? { kind: 'line', text: bare } : this.prose(text)];
    }
    if (isLabel(bare) || (BOLD.test(text) && countWords(text) > 1)) return [this.prose(text)];
    const guess = guessWithRemark(bare);
    if (guess) return this.lines(guess);
    const nature = natureOf(bare, this.vocabulary);
    if (nature === 'prose') return [this.prose(text)];
    return [{ kind: 'phrase', text: bare, isStray: nature === 'either' }];
  }

  private prose(text: string): Prose {
    this.log.steps.add(ENDS_IN_COLON.test(text) ? 'removed a label' : 'left out the prose');
    return { kind: 'prose', text: withoutMarkdown(text) };
  }
}
