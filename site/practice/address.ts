import {
  DIFFICULTIES,
  GENERATOR_VERSION,
  type PuzzleRequest,
  TOPICS,
} from '../../grader/puzzles/generate.ts';

/** A puzzle's name, in the address and in the learner's progress. */
export function puzzleName({ topic, difficulty, seed }: PuzzleRequest): string {
  return String(
    new URLSearchParams({
      v: String(GENERATOR_VERSION),
      topic,
      difficulty: String(difficulty),
      seed,
    }),
  );
}

/** The puzzle of that name, or a sentence that says why there is none. */
export function requestNamed(name: string): PuzzleRequest | string {
  const fields = new URLSearchParams(name);
  if (fields.get('v') !== String(GENERATOR_VERSION)) {
    return 'That link is to a puzzle from another version of this site, so here is a new one.';
  }
  const topic = TOPICS.find((topic) => topic === fields.get('topic'));
  const difficulty = DIFFICULTIES.find((level) => String(level) === fields.get('difficulty'));
  const seed = fields.get('seed');
  return topic && difficulty && seed
    ? { topic, difficulty, seed }
    : 'That link is damaged or cut short, so here is a new puzzle.';
}
