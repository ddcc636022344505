/**
 * The one descriptor through which the pool's threads wake the loop. However many jobs have
 * finished, poll sees it once, and its callback delivers them all.
 */
import type {
  Choices,
  Instant,
  JobInFlight,
  PoolPoll,
  StateSource,
  StateWriter,
} from '../core/choices.ts';
import type { ThreadPool } from './thread-pool.ts';

/** On Unix, async handles use the same descriptor. */
export interface WakeUpSharer {
  signalled: boolean;
  callWoken(): void;
}

interface WokenLoop extends StateSource {
  readonly iteration: number;
}

export class WakeUp {
  sharer: WakeUpSharer | undefined;
  readonly pool: ThreadPool;
  /** Set while finished jobs are being called back. */
  private delivering: PoolPoll | undefined;
  private readonly choices: Choices;
  private readonly loop: WokenLoop;

  constructor(pool: ThreadPool, choices: Choices, loop: WokenLoop) {
    this.pool = pool;
    this.choices = choices;
    this.loop = loop;
  }

  get isSignalled(): boolean {
    return this.sharer?.signalled ?? false;
  }

  /** Says whether the loop has been woken already, so that this poll cannot sleep. */
  beginPoll(): boolean {
    this.pool.beginPoll(this.loop.iteration);
    return this.pool.endHiddenTrips() || this.isSignalled;
  }

  viewOfPool(horizon: Instant | undefined): PoolPoll {
    const { loop, choices, pool } = this;
    return { iteration: loop.iteration, horizon, busy: choices.busy, jobs: pool.observer };
  }

  /** Call as a batch begins: a job that one of its sockets submits may still make this wake-up. */
  callbackFor(iteration: number, firstJob: JobInFlight | undefined): () => void {
    const submittedBefore = this.pool.jobsSubmitted;
    return () => {
      if (this.sharer) this.sharer.signalled = false;
      const hasLatecomers = this.pool.admitLatecomers(submittedBefore);
      if (firstJob || hasLatecomers) this.deliverJobs(iteration, firstJob);
      this.sharer?.callWoken();
    };
  }

  writeState(writer: StateWriter): void {
    const { delivering } = this;
    writer.value(`${delivering?.busy}/${this.sharer?.signalled}`);
    if (delivering?.horizon && this.pool.hasTimedJobs) writer.clock(delivering.horizon);
  }

  private deliverJobs(iteration: number, firstJob: JobInFlight | undefined): void {
    const { choices, pool } = this;
    const poll = {
      iteration,
      horizon: choices.now(),
      busy: choices.busy,
      jobs: pool.observer,
      isTakingJobs: true,
    };
    this.delivering = poll;
    if (!firstJob) pool.endHiddenTrips();
    for (let job = firstJob ?? choices.nextJob(poll); job; job = choices.nextJob(poll)) {
      pool.finish(job.id);
      pool.endHiddenTrips();
      choices.checkpoint('job', this.loop);
    }
    this.delivering = undefined;
    pool.endPoll(poll.busy);
  }
}
