import { CONSTRUCTS, type Construct, type ConstructName, type Lane } from './constructs.ts';
import type { Random } from './random.ts';

/**
 * A puzzle before it has words or an order of statements: which constructs it uses, and what is
 * nested in what. That is what makes it hard, so students who share an outline are treated alike.
 */
export interface Block {
  readonly lane: Lane;
  readonly depth: number;
  readonly parts: Piece[];
}

export interface Piece {
  readonly construct: Construct;
  readonly blocks: readonly Block[];
}

/** A callback that a recipe places itself, because no lane would allow it. */
export interface FixedCall {
  readonly construct: Construct;
  readonly lane: Lane;
  /** Constructs that it must hold. */
  readonly holds?: readonly ConstructName[];
  readonly frames?: readonly FixedCall[];
}

export interface Recipe extends Omit<FixedCall, 'construct'> {
  /** How many lines the program prints. */
  readonly lines: number;
  /** How deeply callbacks may nest. */
  readonly depth: number;
  /** What the rest is drawn from. At least one must print a single line and fit any lane. */
  readonly fillers: readonly ConstructName[];
}

/** The main script prints one line first and one last. */
const MAIN_LINES = 2;

export function outline(recipe: Recipe, random: Random): Block {
  const main: Block = { lane: recipe.lane, depth: 0, parts: [] };
  const blocks = [main];

  const add = (parent: Block, construct: Construct, lane = laneInside(construct, parent)) => {
    const inner = Array.from(
      { length: construct.blocks },
      (): Block => ({ lane: lane ?? 'quiet', depth: parent.depth + 1, parts: [] }),
    );
    parent.parts.push({ construct, blocks: inner });
    blocks.push(...inner);
    return inner;
  };
  const furnish = (
    block: Block,
    { holds = [], frames = [] }: Omit<FixedCall, 'construct'>,
  ): void => {
    for (const name of holds) add(block, CONSTRUCTS[name]);
    for (const frame of frames) {
      for (const inner of add(block, frame.construct, frame.lane)) furnish(inner, frame);
    }
  };
  const linesLeft = () => recipe.lines - MAIN_LINES - (blocks.length - 1);

  furnish(main, recipe);
  while (linesLeft() > 0) {
    const open = blocks.filter((block) => block.depth < recipe.depth);
    // Until the recipe's depth is reached, dig; so no seed gives a flat, easy puzzle.
    const deepest = Math.max(...blocks.map((block) => block.depth));
    const roomy = open.filter((block) => block === main || block.parts.length < 3);
    const parent = random.pick(
      deepest < recipe.depth ? open.filter((block) => block.depth === deepest) : roomy,
    );
    const fitting = recipe.fillers
      .map((name): Construct => CONSTRUCTS[name])
      .filter((construct) => construct.blocks <= linesLeft() && laneInside(construct, parent));
    add(parent, random.pick(fitting));
  }
  return main;
}

function laneInside(construct: Construct, parent: Block): Lane | undefined {
  return construct.lanes ? construct.lanes[parent.lane] : parent.lane;
}
