import { indent, type Writer } from './constructs.ts';
import type { Block } from './outline.ts';
import type { Random } from './random.ts';

const FUNCTION_NAMES = `load save send fetchUser render notify connect parse warmUp flush upload
  refresh`.split(/\s+/);

export interface WrittenPuzzle {
  readonly source: string;
  /** Lines that stand in the source and never print. */
  readonly decoys: readonly string[];
}

/** Turns an outline into a program: `random` picks the words and the order of the statements. */
export function writePuzzle(main: Block, random: Random): WrittenPuzzle {
  const nextWord = random.words();
  const names = random.shuffled(FUNCTION_NAMES);
  const functions: string[] = [];
  const decoys: string[] = [];
  const variables = new Map<string, number>();
  const log = (word = nextWord()) => `console.log('${word}');`;

  const writerFor = (blocks: readonly Block[]): Writer => {
    const unwritten = [...blocks];
    return {
      block: () => random.shuffled([log(), ...partsOf(unwritten.shift() as Block)]),
      decoy() {
        const word = nextWord();
        decoys.push(word);
        return log(word);
      },
      asyncFunction(statements) {
        const name = names[functions.length] as string;
        functions.push(`async function ${name}() {\n${indent(statements.join('\n'))}\n}`);
        return name;
      },
      variable(stem) {
        const count = (variables.get(stem) ?? 0) + 1;
        variables.set(stem, count);
        return count === 1 ? stem : `${stem}${count}`;
      },
    };
  };
  const partsOf = (block: Block): string[] =>
    block.parts.map((part) => part.construct.write(writerFor(part.blocks)));

  const statements = [log(), ...random.shuffled(partsOf(main)), log()];
  return { source: `${[...functions, ...statements].join('\n\n')}\n`, decoys };
}
