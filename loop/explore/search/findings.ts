import { conflict, type FileAccess } from '../../core/touches.ts';

/**
 * What runs have shown to need varying, which most programs do not and which is costly: above all,
 * the files that two jobs, or a job and a synchronous call, use at once. A search varies only what is
 * listed here, and starts again whenever one of its runs adds to the list.
 */
export class Findings {
  /** Set once the search that was begun on this knowledge no longer covers the program. */
  isOutdated = false;
  /** Whether a timer has come to a list that was set aside: see `TimerLists.setAside`. */
  listsReturn: boolean;
  /** Whether a job has failed that was to fill a place in a `Promise.all`. */
  joinsFail = false;
  private readonly files = new Map<string, FileAccess>();
  private isTangled: boolean;

  constructor(isPruned: boolean) {
    this.isTangled = !isPruned;
    this.listsReturn = !isPruned;
  }

  get hasFiles(): boolean {
    return this.files.size > 0;
  }

  /** Whether every job is varied at every point, with no order taken for the same as another. */
  get variesAll(): boolean {
    return this.hasFiles && this.isTangled;
  }

  covers(files: readonly FileAccess[]): boolean {
    return conflict(files, [...this.files.values()]);
  }

  addOverlap(a: readonly FileAccess[], b: readonly FileAccess[]): void {
    if (this.variesAll || !conflict(a, b)) return;
    for (const { path } of [...a, ...b]) {
      this.isOutdated ||= !this.files.has(path);
      this.files.set(path, { path, writes: true });
    }
    // If one of the two closes a descriptor, the other may meet whichever file is opened next.
    if (a.some((access) => access.isDescriptor && conflict([access], b))) this.addTangle();
  }

  /** Says whether that was known when the search began. */
  addReturningList(): boolean {
    this.isOutdated ||= !this.listsReturn;
    this.listsReturn = true;
    return !this.isOutdated;
  }

  addFailedJoin(): void {
    this.isOutdated ||= !this.joinsFail;
    this.joinsFail = true;
  }

  /** Jobs depend on each other, or on the program, through more than their files' names. */
  addTangle(): void {
    this.isOutdated ||= this.hasFiles && !this.isTangled;
    this.isTangled = true;
  }
}
