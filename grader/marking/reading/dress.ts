/** A line's dress is what people add to it: a bullet, quotes, Markdown. This file takes it off. */

import { wordsOf } from './words.ts';

/** "1.5" and "-5" are values, not list items. */
export const LIST_MARK =
  /^(?:(?:\(?#?\d+\.?\)|\d+\\?\.-?(?!\d)|\d+[、．）]|[٠-٩۰-۹०-९０-９]+[-.)．]|\d\ufe0f?\u20e3|(?:\(?(?:[a-zA-Z]|[ivx]+)[.)]|#\d+|\[\d+\]|\d+(?::| -))(?=\s)|[•◦‣·▪●・🔹🔸👉✅①-⑳\uf0a7\uf0b7])\s*|(?:- \[[x ]\]|[-*+–—>→➜❯$]|[-=]>|>>+|\/\/(?: ?[-=]>)?)\s+|o\t|[->](?=\p{L})|\*(?=\p{L}[^*]*$))(?=\S)/u;
export const PLAIN_NUMBER =
  /^(?:line |step )?(\d+)(?:st|nd|rd|th|[º°])?(?:\s*[:\-–]\s+|:|\s+)(?=\S)/i;
const LEAD_IN =
  /^(?:(?:and )?(?:first|then|next|finally|lastly),?|and|(?:my |the )?(?:answer|output) is|it prints) /i;
/** Where a browser's console says that the line came from. */
const ORIGIN = /^(?:VM\d+|[\w-]+\.[cm]?js)(?::\d+){1,2} | (?:VM\d+|[\w-]+\.[cm]?js)(?::\d+){1,2}$/;
const LOOSE_END =
  /\s*(?:[,;，、；→↓⏎↵✓✔✅\\\p{Emoji_Presentation}]\ufe0f?(?<![❌🚫])|[-=]>|\\n| [:;]-?[)D])$/u;
const FULL_STOP = /(?<!\.)[.。!?]$/;
const QUOTED = /^['"`‘“„«「]\s?(.*?)\s?['"`’”“»」]$/;
const EMPHASIS =
  /(?<![\w*])(\*{1,3}|_{1,2})(?![\s*_])([^*]{1,200}?)(?<!\s)\1(?![\w*])|`{1,3}([^`]+)`{1,3}/g;
const ESCAPED = /\\([_*[\]<>#.()-])/g;

export function withoutMarkdown(line: string): string {
  const bare = (text: string) =>
    text.replace(EMPHASIS, (_, __, stressed, code) => stressed ?? code);
  return bare(bare(line)).replace(ESCAPED, '$1');
}

/** The line itself, and then ever barer forms of it, each with the name of what was removed. */
export function formsOf(
  line: string,
  isOwn: (text: string) => boolean,
): (readonly [form: string, removed: string])[] {
  const forms: (readonly [string, string])[] = [[line, '']];
  const strip = (removed: string, how: (text: string) => string) => {
    const [last = ''] = forms.at(-1) ?? [];
    const form = how(last).trim();
    if (form !== '' && form !== last) forms.push([form, removed]);
  };
  strip('punctuation at the ends of lines', (text) => text.replace(LOOSE_END, ''));
  strip('Markdown', withoutMarkdown);
  strip('punctuation at the ends of lines', (text) => text.replace(FULL_STOP, ''));
  const unlessOwn = (lead: string) => (wordsOf(lead).some(isOwn) ? lead : '');
  strip('a label', (text) => text.replace(ORIGIN, '').replace(LEAD_IN, unlessOwn));
  strip('quotes', (text) => text.replace(QUOTED, '$1'));
  return forms;
}

/** Takes quotes off the ends of `typed` for as long as it has more than the printed line. */
export function withQuotesOf(printed: string, typed: string): string {
  const opening = /^['"`‘“„«]*/;
  const closing = /['"`’”“»]{0,8}$/;
  const surplus = (end: RegExp) =>
    Math.max(0, (end.exec(typed)?.[0].length ?? 0) - (end.exec(printed)?.[0].length ?? 0));
  return typed.slice(surplus(opening), typed.length - surplus(closing));
}
