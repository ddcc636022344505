import type { Program } from '../../loop/core/program.ts';
import { outline } from './outline.ts';
import { Random } from './random.ts';
import {
  DIFFICULTIES,
  type Difficulty,
  recipeFor,
  TOPIC_DETAILS,
  TOPICS,
  type Topic,
} from './recipes.ts';
import { writePuzzle } from './write.ts';

export { DIFFICULTIES, type Difficulty, TOPIC_DETAILS, TOPICS, type Topic };

/** Rises whenever a seed would give another program, so that an old exam is not marked on new ones. */
export const GENERATOR_VERSION = 1;

export interface Puzzle {
  readonly id: string;
  readonly title: string;
  readonly topic: Topic;
  readonly difficulty: Difficulty;
  readonly lesson: string;
  readonly program: Program;
  /** Lines that stand in the source and never print. */
  readonly decoys: readonly string[];
}

export interface PuzzleRequest {
  readonly seed: string;
  readonly topic: Topic;
  readonly difficulty: Difficulty;
  /** Students share the seed's outline; the words and the order of the statements are their own. */
  readonly student?: string;
}

export interface PuzzleSetRequest extends Partial<PuzzleRequest> {
  readonly seed: string;
  readonly count: number;
}

export function generatePuzzle(request: PuzzleRequest, id = 'puzzle'): Puzzle {
  const { seed, topic, difficulty, student = '' } = request;
  const main = outline(recipeFor(topic, difficulty), new Random(seed, id, topic, difficulty));
  const { source, decoys } = writePuzzle(main, new Random(seed, id, topic, difficulty, student));
  const program = { source, filename: `${id}.cjs` };
  return { id, ...TOPIC_DETAILS[topic], topic, difficulty, program, decoys };
}

/** Unless they are given, the topics take turns and the difficulty rises through the set. */
export function generatePuzzles(request: PuzzleSetRequest): Puzzle[] {
  const { count } = request;
  const topics = new Random(request.seed).shuffled(TOPICS);
  const digits = Math.max(2, String(count).length);
  return Array.from({ length: count }, (_, index) => {
    const topic = request.topic ?? (topics[index % topics.length] as Topic);
    const rung = Math.floor(((index + 0.5) / count) * DIFFICULTIES.length);
    const difficulty = request.difficulty ?? (DIFFICULTIES[rung] as Difficulty);
    const id = `puzzle-${String(index + 1).padStart(digits, '0')}`;
    return generatePuzzle({ ...request, topic, difficulty }, id);
  });
}
