import type { Use } from '../../core/touches.ts';
import { BatchOrders, type TurnOrder } from './batch.ts';
import { addUse, type Uses } from './history.ts';
import type { Path } from './path.ts';

/** Comparing their orders takes time that grows with the cube. */
const MOST_READY = 100;

/** A batch, with the way back to it. */
interface Fork {
  readonly batch: BatchOrders;
  readonly postpone: (answer: TakenOrder) => void;
  /** Its orders are postponed one at a time, since there can be millions. */
  waiting: TakenOrder | undefined;
}

interface TakenOrder {
  readonly fork: Fork;
  readonly order: TurnOrder;
}

/** One run's part in each batch: it takes an order, and tells what each turn then touched. */
export class Turns {
  private taken: TakenOrder | undefined;
  private descriptors: readonly number[] = [];
  private finished: (Uses | undefined)[] = [];
  private current: { readonly place: number; readonly uses: Uses } | undefined;
  private readonly path: Path;

  constructor(path: Path) {
    this.path = path;
    path.onEnd = () => this.conclude();
  }

  /** `after` gives the descriptor, if any, that the kernel never reports later than this one. */
  order(
    descriptors: readonly number[],
    after: (descriptor: number) => number | undefined,
  ): readonly number[] {
    this.conclude();
    if (descriptors.length < 2) return descriptors;
    const { path } = this;
    if (descriptors.length > MOST_READY) {
      path.abandon(`more than ${MOST_READY} sockets are ready at once`);
      return descriptors;
    }
    const newBatch = (): BatchOrders =>
      new BatchOrders(descriptors.map((each) => descriptors.indexOf(after(each) ?? -1)));
    const take = (): TakenOrder => {
      const batch = newBatch();
      return { fork: { batch, postpone: path.wayBack(), waiting: undefined }, order: batch.first };
    };
    this.taken = path.coasts ? undefined : path.recall(take);
    this.descriptors = descriptors;
    this.finished = [];
    return (this.taken?.order ?? newBatch().first).flatMap((place) => descriptors[place] ?? []);
  }

  begin(descriptor: number): void {
    const place = this.taken ? this.descriptors.indexOf(descriptor) : -1;
    this.current = place < 0 ? undefined : { place, uses: new Map() };
  }

  touch(thing: unknown, use: Use): void {
    if (this.current) addUse(this.current.uses, thing, use);
  }

  end(): void {
    const { current } = this;
    this.current = undefined;
    // A descriptor that an earlier turn has withdrawn shows nothing of what it would have touched.
    if (current && current.uses.size > 0) this.finished[current.place] = current.uses;
  }

  private conclude(): void {
    const { taken } = this;
    this.taken = undefined;
    this.current = undefined;
    if (taken === undefined || this.path.isReplaying) return;
    const { fork } = taken;
    fork.batch.learn(this.finished);
    if (fork.waiting !== undefined && fork.waiting !== taken) return;
    const order = fork.batch.next();
    fork.waiting = order && { fork, order };
    if (fork.waiting) fork.postpone(fork.waiting);
  }
}
