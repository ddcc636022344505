/**
 * Reads a prediction as people type it: numbered, bulleted, quoted, or on one line.
 * A line that the program prints is never taken apart, and a clean answer is left as it is.
 */
import type { Lines } from './mark.ts';
import { PrintedLines, unwrapped } from './printed-lines.ts';
import { LONGEST_LINE, splitExactly, splitRoughly, withoutBrackets } from './split-line.ts';
import { BETWEEN_ORDERS, ordersInParagraphs, ordersOnLine } from './typed-orders.ts';

export interface TypedAnswer {
  /** One printed line per line, and `---` between orders. As typed, when it is ambiguous. */
  readonly text: string;
  /** What was done to it, such as "split at commas". */
  readonly steps: string[];
  readonly ambiguity?: string;
}

/** Spacing never counts, and a long run of it makes the patterns below crawl. */
const WIDE_GAP = /[^\S\n]{5,}/g;
const FENCE = /^```\w*$/;
/** "1.5" and "-5" are values, not list items. */
const LIST_MARK =
  /^(?:(?:\(?#?\d+\.?\)|\d+\.-?(?!\d)|\d+、|(?:\(?(?:[a-z]|[ivx]+)[.)]|#\d+|\[\d+\]|\d+(?::| -))(?=\s)|[•◦‣·▪●])\s*|(?:[-*+–>→]|[-=]>)\s+|[-*](?=\p{L}))(?=\S)/u;
const PLAIN_NUMBER = /^(?:line )?(\d+)(?:st|nd|rd|th)?(?:\s*[:\-–]\s+|:|\s+)(?=\S)/i;
const QUOTED = /^['"`‘“„«](.*)['"`’”“»]$/;
const LOOSE_END = /\s*(?:[,;→]|[-=]>)$/;
const FULL_STOP = /(?<!\.)\.$/;
const LABEL = /^\s*(?:(?:my |the )?(?:answer|output|order|prediction)(?: is)?|it prints):\s*/i;

const prepared = new WeakMap<readonly Lines[], PrintedLines>();

/** `known` is every order in the evidence. Pass the same array for a whole class. */
export function readTypedAnswer(text: string, known: readonly Lines[]): TypedAnswer {
  const printed = prepared.get(known) ?? new PrintedLines(known);
  prepared.set(known, printed);
  const reader = new Reader(printed);
  const orders = reader.orders(text);
  if (reader.ambiguity) return { text, steps: [], ambiguity: reader.ambiguity };
  if (reader.steps.size === 0) return { text, steps: [] };
  return {
    text: orders.map((lines) => lines.join('\n')).join('\n---\n'),
    steps: [...reader.steps],
  };
}

class Reader {
  readonly steps = new Set<string>();
  ambiguity: string | undefined;
  private readonly printed: PrintedLines;

  constructor(printed: PrintedLines) {
    this.printed = printed;
  }

  orders(text: string): string[][] {
    const body = this.withoutLabel(text.replace(/\r\n?/g, '\n').replace(WIDE_GAP, ' '));
    const paragraphs = ordersInParagraphs(body, this.printed, (typed) =>
      new Reader(this.printed).order(typed).flat(),
    );
    if (paragraphs) {
      this.steps.add('took each paragraph for an order');
      return paragraphs;
    }
    const typed = body.split('\n');
    if (typed.every((line) => this.printed.has(line) || /^\s*(---)?\s*$/.test(line))) {
      return [this.unquotedAll(typed.map((line) => line.trim()).filter(Boolean))];
    }
    const orders: string[][] = [[]];
    for (const line of unwrapped(typed).flatMap((line) => this.apartIntoOrders(line))) {
      if (this.printed.has(line)) orders.at(-1)?.push(line);
      else if (FENCE.test(line)) this.steps.add('removed a code fence');
      else if (BETWEEN_ORDERS.test(line)) {
        if (line !== '---') this.steps.add(`took "${line}" for ---`);
        orders.push([]);
      } else orders.at(-1)?.push(line);
    }
    return orders.filter((lines) => lines.length > 0).flatMap((lines) => this.order(lines));
  }

  private withoutLabel(text: string): string {
    const rest = text.replace(LABEL, '');
    if (rest === text || rest === '' || this.printed.anyMatches(LABEL)) return text;
    this.steps.add('removed the label before it');
    return rest;
  }

  private apartIntoOrders(line: string): string[] {
    const orders = ordersOnLine(line, this.printed);
    if (orders) this.steps.add('found where each order begins');
    return orders ?? [line];
  }

  /** One order, unless each of its lines turns out to hold a whole one. */
  private order(typed: string[]): string[][] {
    const items = this.withoutListMarks(typed);
    const rows = items.map((line) => this.unquotedAll(this.split(line, items.length === 1)));
    const isOrder = (row: Lines) => row.length > 1 && this.printed.isWholeOrder(row);
    if (rows.length === 1 || !rows.every(isOrder)) return [rows.flat()];
    this.steps.add('took each line for an order');
    return rows;
  }

  private withoutListMarks(lines: string[]): string[] {
    if (lines.every((line) => this.printed.has(line))) return lines;
    const counted =
      lines.length > 1 &&
      lines.every((line, index) => PLAIN_NUMBER.exec(line)?.[1] === String(index + 1));
    const mark = counted ? PLAIN_NUMBER : LIST_MARK;
    const bare = lines.map((line) => line.replace(mark, ''));
    const isList =
      lines.every((line) => mark.test(line)) &&
      (!this.printed.anyMatches(mark) || bare.every((line) => this.printed.has(line)));
    return lines.map((line, index) => {
      const item = bare[index] ?? line;
      if (item === line || !(isList || (!this.printed.has(line) && this.printed.has(item)))) {
        return line;
      }
      this.steps.add('removed numbers or bullets');
      return item;
    });
  }

  private split(line: string, alone: boolean): string[] {
    if (this.printed.has(line) || line.length > LONGEST_LINE) return [line];
    const trimmed = line.replace(LOOSE_END, '');
    const forms = [trimmed, trimmed.replace(FULL_STOP, '')];
    const whole = forms.find((form) => this.printed.has(form));
    if (whole !== undefined) {
      this.steps.add('removed punctuation at the ends of lines');
      return [whole];
    }
    if (this.printed.longest < 2) return [line];
    const list = withoutBrackets(trimmed);
    if (alone) forms.push(list);
    const split =
      [...new Set(forms)].map((form) => splitExactly(form, this.printed)).find(Boolean) ??
      (alone ? splitRoughly(list, this.printed) : undefined);
    if (!split) return [line];
    if ('ambiguity' in split) {
      this.ambiguity ??= split.ambiguity;
      return [line];
    }
    this.steps.add(split.step);
    return split.lines;
  }

  /** Quotes round each line, or round them all, that are not the program's own. */
  private unquotedAll(lines: string[]): string[] {
    if (!lines.some((line) => /^['"`‘“„«]|['"`’”»]$/.test(line))) return lines;
    return lines.map((line) => {
      const spelling = this.printed.spelling(line);
      const bare =
        spelling === undefined ? (QUOTED.exec(line)?.[1] ?? line) : withQuotesOf(spelling, line);
      if (bare !== line) this.steps.add('removed quotes');
      return bare;
    });
  }
}

/** Takes quotes off the ends of `typed` for as long as it has more than the printed line. */
function withQuotesOf(printed: string, typed: string): string {
  const opening = /^['"`‘“„«]*/;
  const closing = /['"`’”“»]{0,8}$/;
  const surplus = (end: RegExp) =>
    Math.max(0, (end.exec(typed)?.[0].length ?? 0) - (end.exec(printed)?.[0].length ?? 0));
  return typed.slice(surplus(opening), typed.length - surplus(closing));
}
