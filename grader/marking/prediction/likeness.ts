import type { Lines } from '../mark.ts';

export function sharedOpening(a: Lines, b: Lines): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** The lines that open every order. Where there is only one order, no line is given away. */
export function commonOpening([first = [], ...others]: readonly Lines[]): Lines {
  if (others.length === 0) return [];
  return others.reduce((opening, order) => opening.slice(0, sharedOpening(opening, order)), first);
}

/** From 0 to 1: the longest common subsequence over the longer length, after the opening. */
export function likeness(predicted: Lines, expected: Lines, opening: Lines): number {
  const a = predicted.slice(sharedOpening(opening, predicted));
  const b = expected.slice(opening.length);
  const longer = Math.max(a.length, b.length);
  return longer === 0 ? 1 : longestCommonSubsequence(a, b) / longer;
}

function longestCommonSubsequence(a: Lines, b: Lines): number {
  const row: number[] = new Array(b.length + 1).fill(0);
  for (const line of a) {
    let diagonal = 0;
    for (let column = 1; column <= b.length; column++) {
      const above = row[column] ?? 0;
      row[column] = line === b[column - 1] ? diagonal + 1 : Math.max(above, row[column - 1] ?? 0);
      diagonal = above;
    }
  }
  return row[b.length] ?? 0;
}
