import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

/**
 * Choices that follow from a text seed. Each is a hash of the seed and a counter, so one student's
 * puzzle says nothing about the secret behind another's.
 */
export class Random {
  private readonly seed: string;
  private draws = 0;

  constructor(...seed: readonly (string | number)[]) {
    this.seed = JSON.stringify(seed);
  }

  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number {
    const digest = sha256(utf8ToBytes(`${this.draws++}${this.seed}`));
    return new DataView(digest.buffer, digest.byteOffset).getUint32(0) % bound;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const rest = [...items];
    return items.flatMap(() => rest.splice(this.below(rest.length), 1));
  }

  /** Returns a function that gives another word at each call, none of which hints at an order. */
  words(): () => string {
    const unused = [...WORDS];
    return () => {
      const [word] = unused.splice(this.below(unused.length || 1), 1);
      if (word === undefined) throw new RangeError(`There are only ${WORDS.length} words.`);
      return word;
    };
  }
}

const WORDS = `acorn amber basil birch bison cedar cherry clover cocoa coral crane daisy dingo eagle
  fern finch gecko ginger grape hazel heron ivory jade kiwi koala lemon lilac llama lotus mango
  maple melon mint moose nutmeg olive onyx otter panda peach pearl pecan plum poppy quail raven
  robin ruby sage shark sloth swan tiger topaz trout tulip viper walnut whale willow wolf yak
  zebra`.split(/\s+/);
