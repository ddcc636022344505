/** Moodle writes dates in words, in the language of whoever downloads them. */

const LANGUAGES = 'en es de fr pt it nl ca pl cs ru uk tr sv nb da fi el ro id'.split(' ');

const known = new Map<string, number>();
const unlearnt = [...LANGUAGES];

/** From 1 to 12, or 0. A weekday such as "mar." comes before the month, so the last word wins. */
export function monthIn(text: string): number {
  const words = text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const last = words.filter((word) => !/^(del?|um|года?|the)$/.test(word)).at(-1);
  if (last === undefined) return 0;
  // Each language takes milliseconds to load, and most dates are in the first.
  while (!known.has(last) && unlearnt.length > 0) learn(unlearnt.shift());
  return words.map((word) => known.get(word)).findLast(Boolean) ?? 0;
}

function learn(language: string | undefined): void {
  const forms: Intl.DateTimeFormatOptions[] = [
    { month: 'long' },
    { month: 'long', day: 'numeric' },
    { month: 'short', day: 'numeric' },
  ];
  for (const form of forms) {
    const format = new Intl.DateTimeFormat(language, { ...form, timeZone: 'UTC' });
    for (let month = 1; month <= 12; month++) {
      const written = format.format(Date.UTC(2000, month - 1, 15)).toLowerCase();
      const word = written.match(/\p{L}{3,}/gu)?.at(-1);
      if (word && !known.has(word)) known.set(word, month);
    }
  }
}
