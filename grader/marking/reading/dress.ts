/** What people put on and around one line. These only cut text up: the vocabulary judges the cuts. */
import { BECAUSE, OR } from './cues.ts';
import { placedWords } from './words.ts';

/** "1.5" and "-5" are values, not list items. */
export const LIST_MARK =
  /^(?:(?:\(?#?\d+\.?\)|\d+\\?\.-?(?!\d)|\d+[、．）]|\d\ufe0f?\u20e3|(?:\(?(?:[a-z]|[ivx]+)[.)]|#\d+|\[\d+\]|\d+(?::| -))(?=\s)|[•◦‣·▪●・①-⑳\uf0a7\uf0b7])\s*|(?:[-*+–—>→➜❯$]|[-=]>|>>+|\/\/(?: ?[-=]>)?)\s+|o\t|[-*>](?=\p{L}))(?=\S)/u;
export const PLAIN_NUMBER =
  /^(?:line |step )?(\d+)(?:st|nd|rd|th|[º°])?(?:\s*[:\-–]\s+|:|\s+)(?=\S)/i;
const LEAD_IN =
  /^(?:(?:and )?(?:first|then|next|finally|lastly),?|and|(?:my |the )?(?:answer|output) is|it prints) /i;
/** Where a browser's console says that the line came from. */
const ORIGIN = /^(?:VM\d+|[\w-]+\.[cm]?js)(?::\d+){1,2} | (?:VM\d+|[\w-]+\.[cm]?js)(?::\d+){1,2}$/;
const LOOSE_END = /\s*(?:[,;，、；→↓⏎↵✓✔✅\\]\ufe0f?|[-=]>|\\n)$/;
const FULL_STOP = /(?<!\.)[.。!?]$/;
const QUOTED = /^['"`‘“„«「]\s?(.*?)\s?['"`’”“»」]$/;
const EMPHASIS =
  /(?<![\w*])(\*{1,3}|_{1,2})(?![\s*_])([^*]{1,200}?)(?<!\s)\1(?![\w*])|`{1,3}([^`]+)`{1,3}/g;
const ESCAPED = /\\([_*[\]<>#.()-])/g;

/** After these, whatever follows is a remark. */
const COMMENT = /\/\/|\/\*|<!--|\s#|<-+|<=|[←⬅👈]/gu;
const SOFT_MARK = /\s?[(（]|\s\[|\s(?:--?|[-=]+>)\s|\s?[–—→]|[:：]|\t| {2}|[.,;]\s|[。，]/g;
const MOST_CUTS = 8;

export interface Cut {
  readonly head: string;
  readonly mark: string;
  readonly tail: string;
  readonly isComment: boolean;
}

export function withoutMarkdown(line: string): string {
  const bare = (text: string) =>
    text.replace(EMPHASIS, (_, __, stressed, code) => stressed ?? code);
  return bare(bare(line)).replace(ESCAPED, '$1');
}

/** The line with ever less on it, each with what was taken off. The first is the line itself. */
export function formsOf(line: string): (readonly [form: string, removed: string])[] {
  const forms: (readonly [string, string])[] = [[line, '']];
  const strip = (removed: string, how: (text: string) => string) => {
    const [last = ''] = forms.at(-1) ?? [];
    const form = how(last).trim();
    if (form !== '' && form !== last) forms.push([form, removed]);
  };
  strip('punctuation at the ends of lines', (text) => text.replace(LOOSE_END, ''));
  strip('Markdown', withoutMarkdown);
  strip('punctuation at the ends of lines', (text) => text.replace(FULL_STOP, ''));
  strip('a label', (text) => text.replace(ORIGIN, '').replace(LEAD_IN, ''));
  strip('quotes', (text) => text.replace(QUOTED, '$1'));
  return forms;
}

/** The places where a remark may begin, from the left. */
export function remarkCuts(line: string): Cut[] {
  const marks = (pattern: RegExp) =>
    [...line.matchAll(pattern)]
      .slice(0, MOST_CUTS)
      .map(({ 0: mark, index }) => ({ mark, index, isComment: pattern === COMMENT }));
  const words = placedWords(line)
    .slice(1, 40)
    .filter(({ start }) => {
      const next = line.slice(start, start + 20);
      return (BECAUSE.open(next) && !/^(?:as|so|da|car|bo)\b/i.test(next)) || OR.open(next);
    })
    .map(({ start }) => ({ mark: '', index: start, isComment: false }));
  return [...marks(COMMENT), ...marks(SOFT_MARK), ...words.slice(0, 2)]
    .sort((a, b) => a.index - b.index)
    .map(({ mark, index, isComment }) => ({
      head: line.slice(0, index).trim(),
      mark: mark.trim(),
      tail: line.slice(index + mark.length).trim(),
      isComment,
    }))
    .filter(({ head, tail }) => head !== '' && tail !== '');
}

/** Takes quotes off the ends of `typed` for as long as it has more than the printed line. */
export function withQuotesOf(printed: string, typed: string): string {
  const opening = /^['"`‘“„«]*/;
  const closing = /['"`’”“»]{0,8}$/;
  const surplus = (end: RegExp) =>
    Math.max(0, (end.exec(typed)?.[0].length ?? 0) - (end.exec(printed)?.[0].length ?? 0));
  return typed.slice(surplus(opening), typed.length - surplus(closing));
}
