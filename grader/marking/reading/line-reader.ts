/** Tells each typed line apart: output, a separator, dress or prose. */
import { markedLines } from '../lines.ts';
import type { Lines } from '../mark.ts';
import { BECAUSE, BETWEEN_ALTERNATIVES, COURTESY, HEADING, LOOP_TERM, OR } from './cues.ts';
import { type Cut, LIST_MARK, PLAIN_NUMBER, remarkCuts, withoutMarkdown } from './dress.ts';
import { ordersOnLine } from './orders-on-line.ts';
import { type Output, OutputReader } from './output-reader.ts';
import { EDGE, isLine, type Log, type Part, quote } from './parts.ts';
import { isFence, isFromTerminal } from './pasted.ts';
import type { Vocabulary } from './vocabulary.ts';
import { countWords } from './words.ts';

const RULE = /^(?:[-–—]{2,}|[–—/|]|(?:[-*_=~─] ?){3,})$/;
const TABLE_RULE = /^\|[\s:|-]+\|$/;
const LABELLED = /^(?:([^:：]{1,120})[:：]|(\p{L}[\p{L} ]{0,24}?) ?(?:=>?|->|[-–—→] ))\s*(\S.*)$/u;
const HEADED = /^#{1,6} ?\S|^(?:\*\*|__).*(?:\*\*|__)$/;
const COMMENTED = /^(?:\/\/|\/\*|<!--|#|[(（].*[)）]\.?$)/;
const ENDS_IN_COLON = /[:：][*_]{0,3}$/;
const SENTENCE_WORDS = 4;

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
    if (this.vocabulary.printed.has(line)) return undefined;
    if (RULE.test(line)) return [this.separator(line)];
    if (TABLE_RULE.test(line)) return [];
    const left =
      (isFence(line) && 'a code fence') ||
      (isFromTerminal(line) && 'what the terminal printed') ||
      (this.vocabulary.isCode(line.replace(/^(?:>|\.{3}) /, '')) &&
        !this.vocabulary.couldBeOutput(line) &&
        'a copy of the program') ||
      (/^[\p{Extended_Pictographic}\ufe0f↓\s]+$|^[:;]-?[)D]$/u.test(line) && 'a symbol');
    if (!left) return undefined;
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
    const own = outputs.filter((output) => output?.lines.some((text) => printed.has(text)));
    const output = own[0] ?? (isHeader ? undefined : outputs.find(Boolean));
    if (own.length > 1) this.log.doubts('The table can be read by rows or by columns.');
    if (output) {
      return this.lines(output, cells.filter((_, at) => outputs[at] !== output).join('; '));
    }
    const isTitle = isHeader || cells.some((cell) => HEADING.are(cell));
    return isTitle ? [EDGE] : this.item(cells.join(' // '));
  }

  private listed(line: string, counted: boolean): Part[] {
    const { vocabulary } = this;
    const mark = counted ? PLAIN_NUMBER : LIST_MARK;
    const dressed = /^(?:\*\*|__)\d/.test(line) ? withoutMarkdown(line) : line;
    const once = dressed.replace(mark, '');
    const item = vocabulary.isOwn(once) ? once : once.replace(/^(?:[-*>]|\d+\.) +(?=\S)/, '');
    const isOwnMark = vocabulary.printed.anyMatches(mark) && this.output.read(line) !== undefined;
    const isComment = line.startsWith('//') && !this.output.read(item);
    if (item === dressed || isComment || (isOwnMark && !vocabulary.printed.has(item))) {
      return this.item(line);
    }
    this.log.steps.add('removed numbers or bullets');
    const parts = this.item(item);
    const rank = Number(/^\D{0,5}(\d+)/.exec(dressed.slice(0, -item.length))?.[1]) || undefined;
    // An item of a list is meant as a line, however short and strange.
    return parts.map((part) =>
      parts.length === 1 && (isLine(part) || (part.kind === 'phrase' && countWords(item) < 3))
        ? { ...part, kind: 'line', rank }
        : part,
    );
  }

  private item(text: string): Part[] {
    const { vocabulary } = this;
    if (!vocabulary.isOwn(text)) {
      if (BETWEEN_ALTERNATIVES.are(text)) return [this.separator(text)];
      if (/~~\S.*~~/.test(text)) this.log.doubts('Part of the answer is struck out.');
      if (ENDS_IN_COLON.test(text) && !vocabulary.resemblesLine(text)) return this.prose(text);
      const sides = ordersOnLine(text, vocabulary.printed, (side) => this.output.read(side)?.lines);
      if (sides) {
        this.log.steps.add('found where each order begins');
        return sides.flatMap((side) => (side === '---' ? this.separator(side) : this.said(side)));
      }
    }
    return this.said(text);
  }

  private said(text: string): Part[] {
    return this.withRemark(text) ?? this.labelled(text) ?? this.unknown(text);
  }

  /** Output, with or without a remark after it. */
  private withRemark(text: string): Part[] | undefined {
    const whole = this.output.read(text);
    const isPrinted = ({ lines }: Output) =>
      lines.every((line) => this.vocabulary.printed.has(line));
    if (whole && (isPrinted(whole) || this.vocabulary.isOwn(text))) return this.lines(whole);
    let best: { output: Output; cut: Cut } | undefined;
    for (const cut of remarkCuts(/^[*_`]/.test(text) ? withoutMarkdown(text) : text)) {
      const output = this.output.read(cut.head);
      const runsOn = /^[.,;，。]?$/.test(cut.mark);
      // Past a mere comma the list may go on; past anything else the remark has begun.
      if (output && this.isRemark(cut, output) && !(whole && runsOn)) best = { output, cut };
      if (best && !(runsOn && best.cut.mark !== '')) break;
    }
    if (!best) return whole && this.lines(whole);
    return this.lines(best.output, best.cut.tail);
  }

  private isRemark({ mark, tail, isComment }: Cut, { lines }: Output): boolean {
    if (isComment) return true;
    if (/^[(（[]/.test(mark)) {
      // "tick (the callback) runs first" is a sentence.
      return /[)）\]][\p{P}\s]{0,3}$|[)）\]]\s*(?:[-–—:]|\/\/)/u.test(tail);
    }
    if (mark === '') return OR.open(tail) ? lines.length > 1 || countWords(tail) < 5 : true;
    if (/^\d+$/.test(tail)) return /^-*$/.test(mark) && !/\d$/.test(lines.at(-1) ?? '');
    if (this.output.read(tail)) return false;
    if (/^[,，]/.test(mark)) {
      const whole = this.vocabulary.printed.isWholeOrder(lines) && lines.length > 1;
      return BECAUSE.open(tail) || COURTESY.are(tail) || (whole && countWords(tail) >= 3);
    }
    return !/^[:：;.]|>|→/.test(mark) || countWords(tail) > 1 || LOOP_TERM.areIn(tail);
  }

  private labelled(text: string): Part[] | undefined {
    const [, beforeColon, beforeDash, rest = ''] = LABELLED.exec(withoutMarkdown(text)) ?? [];
    const label = beforeColon ?? (HEADING.are(beforeDash ?? '') ? beforeDash : undefined);
    if (label === undefined || this.vocabulary.couldBeOutput(label.replace(/^\[|\]$/g, ''))) {
      return undefined;
    }
    const item = rest.replace(LIST_MARK, '');
    const sides = ordersOnLine(
      item,
      this.vocabulary.printed,
      (side) => this.output.read(side)?.lines,
    );
    const parts = sides ? this.item(item) : this.withRemark(item);
    // "Reason: tick, because…" names a line, and does not add one.
    const explains = parts?.length === 1 && /reason|why|expla|note/i.test(label);
    if (!parts || explains) return undefined;
    return [
      ...(BETWEEN_ALTERNATIVES.are(label) ? [this.separator(label)] : this.prose(`${label}:`)),
      ...parts,
    ];
  }

  private lines(output: Output, remark = ''): Part[] {
    const texts = this.output.accept(output);
    if (remark) this.log.steps.add('left out a remark');
    const rank = /^\d+[)\].]?$/.test(remark) ? Number.parseInt(remark, 10) : undefined;
    const lines = texts.map(
      (text, at): Part =>
        remark && at === texts.length - 1
          ? { kind: 'line', text, remark, rank }
          : { kind: 'line', text },
    );
    return lines.length > 1 ? [EDGE, ...lines, EDGE] : lines;
  }

  /** Text that the program does not account for: prose, or a line that it never prints. */
  private unknown(text: string): Part[] {
    const bare = withoutMarkdown(text);
    if (HEADED.test(text) && (text.startsWith('#') || countWords(text) > 1)) {
      const parts = this.withRemark(bare.replace(/^#+ ?/, ''));
      return parts?.every(isLine) && !STOCK_HEADING.test(bare) ? parts : this.prose(bare);
    }
    if (HEADING.are(bare) || COURTESY.are(bare) || COMMENTED.test(bare)) return this.prose(bare);
    const cut = remarkCuts(bare).find(({ mark }) => !/^[.,;:：，。]?$/.test(mark));
    if (cut && isGuess(cut)) return this.lines({ lines: [cut.head], steps: [] }, cut.tail);
    if (this.isSentence(bare)) return this.prose(bare);
    return [{ kind: 'phrase', text }];
  }

  private isSentence(text: string): boolean {
    const { vocabulary } = this;
    const words = countWords(text);
    const isPunctuated = /[.!?。！？।]\p{P}?$/u.test(text);
    if (BECAUSE.open(text) || OR.open(text)) return words > 1;
    const isNearLine =
      vocabulary.ownShare(text) >= 0.75 && vocabulary.mentionsIn(text).length < 2 && !isPunctuated;
    if (isNearLine) return false;
    if (words >= SENTENCE_WORDS || (words >= 2 && isPunctuated)) return true;
    const isForeign = /[^\p{sc=Latin}\P{L}]/u.test(text) && vocabulary.ownShare(text) < 1;
    const compares = vocabulary.mentionsIn(text).length > 1;
    return words >= 3 && (isForeign || compares || LOOP_TERM.areIn(text));
  }

  private prose(text: string): Part[] {
    this.log.steps.add(ENDS_IN_COLON.test(text) ? 'removed a label' : 'left out the prose');
    return [{ kind: 'prose', text: withoutMarkdown(text) }];
  }
}

const STOCK_HEADING = /^#+ ?(?:\d|start|end|error)/i;

/** An unknown line with a remark, as against a sentence with an aside in it. */
function isGuess({ head, mark, tail, isComment }: Cut): boolean {
  if (countWords(head) > (isComment ? 3 : 2) || HEADING.are(head)) return false;
  return isComment || (/^[a-z][\w ]*$/.test(head) && (!/[([]/.test(mark) || /[)\]]$/.test(tail)));
}
