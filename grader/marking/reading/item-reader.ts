/** Tells what one typed line is, once it has no bullet: output, a separator, a label or prose. */
import type { Lines } from '../mark.ts';
import {
  BETWEEN_ALTERNATIVES,
  EXPLANATION,
  HEADING,
  LOOP_TERM,
  NOT_PRINTED,
  ORDINAL,
} from './cues.ts';
import { LIST_MARK, withoutMarkdown } from './dress.ts';
import { ordersOnLine } from './orders-on-line.ts';
import type { OutputReader } from './output-reader.ts';
import {
  type AnswerPart,
  EDGE,
  inQuotes,
  isLine,
  type Line,
  type Prose,
  type ReadingLog,
} from './parts.ts';
import { isLabel, natureOf } from './prose.ts';
import { eachWithRemark, guessWithRemark, type Remarked, withRemark } from './remarks.ts';
import { looksLikeError, type Vocabulary } from './vocabulary.ts';
import { countWords } from './words.ts';

const LABELLED =
  /^(?:([^:：]{1,120}(?=[:：])|[[(][\p{L} ]{2,20}[\])])[:：]?|(\p{L}[\p{L} ]{0,24}?) ?(?:=>?|->|[-–—→] ))\s*(\S.*)$/u;
const BOLD = /^(?:\*\*|__).*(?:\*\*|__)$/;
const FRAMED = /^[-=*~─]{2,9} ?(\p{L}[^-=*~─]*?) ?[-=*~─]{2,9}$|^\((undefined|null|done|\d+)\)$/u;
const NUMBER_ALONE = /^(?:#\d|\(?\d[.)])$/;
const ENDS_IN_COLON = /[:：][*_]{0,3}$/;

export class ItemReader {
  private readonly output: OutputReader;
  private readonly vocabulary: Vocabulary;
  private readonly log: ReadingLog;

  constructor(output: OutputReader, log: ReadingLog) {
    this.output = output;
    this.vocabulary = output.vocabulary;
    this.log = log;
  }

  read(text: string): AnswerPart[] {
    const { vocabulary } = this;
    if (!vocabulary.isOwn(text)) {
      if (BETWEEN_ALTERNATIVES.are(text)) return [this.separator(text)];
      const isTitle =
        ENDS_IN_COLON.test(text) ||
        (NUMBER_ALONE.test(text) && !vocabulary.printed.anyMatches(/^\d+$/));
      if (isTitle && !vocabulary.resemblesLine(text)) return [this.prose(text)];
      // `nextTick > promise` ranks the queues.
      const isQueue = (name: string) => LOOP_TERM.are(name) && !vocabulary.isOwn(name);
      if (text.includes(' > ') && text.split(' > ').some(isQueue)) return [this.prose(text)];
      const sides = this.sides(text);
      if (sides) {
        this.log.steps.add('found where each order begins');
        return sides.flatMap((side, at): AnswerPart[] => {
          if (side !== '---') return this.said(side);
          return [{ kind: 'separator', text: side, isInline: at > 0 && at < sides.length - 1 }];
        });
      }
    }
    return this.said(text);
  }

  separator(text: string): AnswerPart {
    if (text !== '---') this.log.steps.add(`took ${inQuotes(text)} for ---`);
    return { kind: 'separator', text };
  }

  private said(text: string): AnswerPart[] {
    const { vocabulary } = this;
    const isLabelFirst = ORDINAL.are(/^(\S+): /.exec(text)?.[1] ?? '') && !vocabulary.isOwn(text);
    return (
      (isLabelFirst ? this.labelled(text) : undefined) ??
      this.remarked(text) ??
      this.labelled(text) ??
      this.unknown(text)
    );
  }

  private remarked(text: string): AnswerPart[] | undefined {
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
  private labelled(text: string): AnswerPart[] | undefined {
    const [, beforeColon, beforeDash = '', rest = ''] = LABELLED.exec(withoutMarkdown(text)) ?? [];
    const label = beforeColon ?? (HEADING.are(beforeDash) ? beforeDash : undefined);
    if (label === undefined || EXPLANATION.open(label) || looksLikeError(text)) return undefined;
    const isOwn = this.vocabulary.isOwn(label) || this.vocabulary.isOwn(`${label}:`);
    if (isOwn && !ORDINAL.are(label)) return undefined;
    const item = rest.replace(LIST_MARK, '');
    const parts = this.sides(item) ? this.read(item) : this.remarked(item);
    const isLike = (part: AnswerPart) => isLine(part) && this.vocabulary.resemblesLine(part.text);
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

  lines({ output, remark = '' }: Remarked): AnswerPart[] {
    if (output.lines.length === 1 && NOT_PRINTED.open(remark)) {
      this.log.steps.add('left out a line that it says is not printed');
      return [];
    }
    const lines = this.output
      .accept(output, this.log)
      .map((text): Line => ({ kind: 'line', text }));
    const last = remark && lines.pop();
    if (last) {
      this.log.steps.add('left out a remark');
      const rank = /^\d+[)\].]?$/.test(remark) ? Number.parseInt(remark, 10) : undefined;
      lines.push({ ...last, remark, rank });
    }
    return lines.length > 1 ? [EDGE, ...lines, EDGE] : lines;
  }

  /** Text that the program does not account for: prose, or a line that it never prints. */
  private unknown(text: string): AnswerPart[] {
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
