/** Compares people's names as they type them. */
import { withinEdits } from '../marking/reading/spelling.ts';

/** Letters whose accent is no separate mark in Unicode. */
const PLAIN: Readonly<Record<string, string>> = {
  ...{ ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', ı: 'i', ħ: 'h' },
};

/** Without case, punctuation or accents; ё loses its dots too. Other scripts' marks are letters. */
export function nameWords(name: string): string[] {
  const plain = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’ʼ`]/g, '')
    .replace(/[ßæœøłđðıħ]/g, (letter) => PLAIN[letter] ?? letter);
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Two names are the same if they share a key: in either order, and with or without spaces. */
export function nameKeys(name: string): string[] {
  const words = nameWords(name);
  if (words.length > 8) return [words.join('')];
  const turned = words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(''));
  return [...new Set([words.toSorted().join(' '), ...turned])].filter(Boolean);
}

export function isSameName(a: string, b: string): boolean {
  const keys = nameKeys(a);
  return nameKeys(b).some((key) => keys.includes(key));
}

/** One may leave out words of the other, or cut them to initials. */
export function namesAgree(a = '', b = ''): boolean {
  const isInitial = (short: string, long: string) => /^\p{L}$/u.test(short) && long[0] === short;
  return isSameName(a, b) || pairsUp(a, b, isInitial);
}

/** As `namesAgree`, but for a short form or one slip of the finger in each word. */
export function namesNearlyAgree(a: string, b: string): boolean {
  const isNear = (short: string, long: string) =>
    !/\d/.test(short + long) &&
    (long.startsWith(short) || (long.length >= 5 && withinEdits(short, long, 1)));
  return isSameName(a, b) || pairsUp(a, b, isNear);
}

/** Both are given, and are too far apart to be one person's. */
export function namesClash(a: string | undefined, b: string | undefined): boolean {
  return Boolean(a && b && areComparable(a, b) && !namesNearlyAgree(a, b));
}

/** People leave accents out, but seldom put in other ones: Thủy and Thúy are two names. */
export function accentsClash(a: string, b: string): boolean {
  const accented = (name: string) =>
    (
      name
        .toLowerCase()
        .normalize('NFD')
        .match(/[\p{L}\p{M}]+/gu) ?? []
    ).filter((word) => /[\u0300-\u036f]/.test(word));
  const others = accented(b);
  return accented(a).some(
    (word) => !others.includes(word) && others.some((other) => isSameName(word, other)),
  );
}

/** A name in Latin letters says nothing of one that has none. */
export function areComparable(a: string, b: string): boolean {
  return /\p{Script=Latin}/u.test(a) === /\p{Script=Latin}/u.test(b);
}

function pairsUp(a: string, b: string, fits: (short: string, long: string) => boolean): boolean {
  const [fewer = [], more = []] = [nameWords(a), nameWords(b)].sort((x, y) => x.length - y.length);
  const take = (test: (other: string) => boolean): boolean => {
    const index = more.findIndex(test);
    return index >= 0 && more.splice(index, 1).length > 0;
  };
  const unequal = fewer.filter((word) => !take((other) => other === word));
  return (
    unequal.length < fewer.length &&
    unequal.every((word) =>
      take((other) => (word.length <= other.length ? fits(word, other) : fits(other, word))),
    )
  );
}
