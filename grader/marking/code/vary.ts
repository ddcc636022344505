/**
 * The inputs follow from the answer's own text. So a mark can be repeated anywhere, and yet writing
 * the inputs into an answer changes them.
 */
import type { Program } from '../../../loop/core/program.ts';
import type { ConstructName } from '../../puzzles/constructs.ts';
import { outline } from '../../puzzles/outline.ts';
import type { Random } from '../../puzzles/random.ts';
import { writePuzzle } from '../../puzzles/write.ts';
import type { Case } from './task.ts';

const UNSEEN_PROGRAMS = 4;

/** Puts a word in place of each of `$a` to `$z`, and a whole number in place of `$seed`. */
export function withWords(template: Case, random: Random): Case {
  const { name, program, ...varied } = template;
  const nextWord = random.words();
  const words = new Map([['$seed', String(random.below(2 ** 31))]]);
  const text = JSON.stringify(varied).replace(/\$(?:seed|[a-z])(?![a-z])/g, (placeholder) => {
    const word = words.get(placeholder) ?? nextWord();
    words.set(placeholder, word);
    return word;
  });
  return { ...(JSON.parse(text) as typeof varied), name, program };
}

export function unseenPrograms(fillers: readonly ConstructName[], random: Random): Program[] {
  return Array.from({ length: UNSEEN_PROGRAMS }, (_, index) => {
    const lane = index % 2 === 1 && fillers.includes('immediate') ? 'immediates' : 'zero-timers';
    const main = outline({ lane, lines: 16, depth: 3, fillers }, random);
    return { source: writePuzzle(main, random).source, filename: 'unseen.cjs' };
  });
}
