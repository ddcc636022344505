/** How many handles are keeping a loop alive. */
export interface HandleCount {
  activeHandles: number;
}

/** Something long-lived that the loop watches. It keeps the loop alive while active and ref'd. */
export class Handle {
  private isActive = false;
  private isReferenced = true;
  private readonly count: HandleCount;

  constructor(count: HandleCount) {
    this.count = count;
  }

  get active(): boolean {
    return this.isActive;
  }

  set active(active: boolean) {
    this.update(active, this.isReferenced);
  }

  get referenced(): boolean {
    return this.isReferenced;
  }

  set referenced(referenced: boolean) {
    this.update(this.isActive, referenced);
  }

  private update(active: boolean, referenced: boolean): void {
    if (this.isActive && this.isReferenced) this.count.activeHandles--;
    if (active && referenced) this.count.activeHandles++;
    this.isActive = active;
    this.isReferenced = referenced;
  }
}

/** An idle, prepare or check handle: while active, it is called once in every iteration. */
export class PhaseHandle extends Handle {
  readonly callback: () => void;

  constructor(count: HandleCount, callback: () => void) {
    super(count);
    this.callback = callback;
  }
}
