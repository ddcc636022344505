/** The step at which a learner's model and Node part, as two columns. */
import type { Queue } from '../../loop/core/trace.ts';
import type { Answered } from './belief.ts';
import { type CheckUpPuzzle, splitWords, type Words } from './pool-format.ts';

export interface Side {
  readonly words: readonly string[];
  /** The line of the program that holds the word printed at the step, if one is. */
  readonly line: number | undefined;
  /** What happens at the step. */
  readonly text: string;
}

export interface Parting {
  /** How many lines both have printed before they part. */
  readonly at: number;
  readonly yours: Side;
  readonly nodes: Side;
}

const COMES_FROM: Readonly<Record<Queue, string>> = {
  main: 'the main script',
  process: 'a listener on process',
  tick: 'the tick queue',
  microtask: 'the microtask queue',
  timer: 'the timers phase',
  immediate: 'the check phase',
  pending: 'the pending phase',
  poll: 'the poll phase',
  close: 'the close phase',
};

function sharedStart(a: Words, b: Words): number {
  const [first, second] = [splitWords(a), splitWords(b)];
  const differs = first.findIndex((word, at) => word !== second[at]);
  return differs < 0 ? first.length : differs;
}

/** For an answer that names an order, and is not right. */
export function partingOf({ puzzle, orders }: Answered): Parting {
  const impossible = orders.find((order) => !puzzle.right.includes(order));
  const mine = impossible ?? orders[0] ?? '';
  const [nearest = ''] = puzzle.right
    .filter((order) => order !== mine)
    .sort((a, b) => sharedStart(b, mine) - sharedStart(a, mine));
  const at = sharedStart(mine, nearest);
  const [yours, nodes] = [splitWords(mine), splitWords(nearest)];
  // The learner's order is then a real one, and Node's is the other order of the race.
  const isHalfOfRace = impossible === undefined;
  const [myWord, nodesWord] = [yours[at], nodes[at]];
  const fate = myWord === undefined || isHalfOfRace ? '' : ` ${fateOf(myWord, nodes, at, puzzle)}`;
  const myVerb = isHalfOfRace ? 'Always prints' : 'Prints';
  const nodesVerb = isHalfOfRace ? 'Can also print' : 'Prints';
  const side = (words: string[], text: (step: string) => string, ending: string): Side => {
    const word = words[at];
    const line = word === undefined ? undefined : lineOf(word, puzzle);
    return { words, line, text: word === undefined ? ending : text(`"${word}" (line ${line})`) };
  };
  const from = sourceOf(nodesWord ?? '', puzzle);
  return {
    at,
    yours: side(yours, (step) => `${myVerb} ${step}.`, 'Prints no more.'),
    nodes: side(nodes, (step) => `${nodesVerb} ${step}${from}.${fate}`, `Prints no more.${fate}`),
  };
}

function fateOf(word: string, nodes: readonly string[], at: number, puzzle: CheckUpPuzzle): string {
  if (nodes.includes(word, at)) return `"${word}" comes later${sourceOf(word, puzzle)}.`;
  return `"${word}" ${nodes.includes(word) ? 'is not printed again' : 'is never printed'}.`;
}

function sourceOf(word: string, { queues }: CheckUpPuzzle): string {
  const queue = queues[word];
  return queue ? `, from ${COMES_FROM[queue]}` : '';
}

const lineOf = (word: string, { source }: CheckUpPuzzle): number =>
  source.split('\n').findIndex((line) => line.includes(`'${word}'`)) + 1;
