import { NO_TASK, type TaskDetails, type TaskId } from '../../core/trace.ts';
import type { LanguageHost } from './host.ts';

/** Where a job came from. Only traced runs record it. */
export interface Origin extends Pick<TaskDetails, 'callback' | 'outcome' | 'passedOver'> {
  readonly api: string;
  readonly name: string;
  readonly internal: boolean;
  readonly line: number;
}

/** Jobs link to each other, so that queueing one allocates nothing. */
export interface Microtask {
  next: Microtask | undefined;
  /** The async context in which it runs. */
  context: unknown;
  run(): void;
}

export class MicrotaskQueue {
  /** The jobs form a ring, so the first is `last.next`. */
  private last: Microtask | undefined;
  /** In a traced run, the task of each waiting job. */
  private readonly tasks = new Map<Microtask, TaskId>();
  private readonly host: LanguageHost;

  constructor(host: LanguageHost) {
    this.host = host;
  }

  get isEmpty(): boolean {
    return this.last === undefined;
  }

  enqueue(job: Microtask, origin: Origin | undefined): void {
    const { last } = this;
    job.next = last === undefined ? job : last.next;
    if (last !== undefined) last.next = job;
    this.last = job;
    if (origin !== undefined) this.traceQueued(job, origin);
  }

  /** Runs jobs until none is left, those that they queue included. */
  drain(): void {
    const { host } = this;
    const { asyncContext, tracer } = host;
    let allowance = host.maxJobsPerDrain;
    try {
      for (let last = this.last; last !== undefined; last = this.last) {
        if (--allowance < 0) host.microtasksNeverEnd();
        const job = last.next as Microtask;
        if (job === last) this.last = undefined;
        else last.next = job.next;
        job.next = undefined;
        host.asyncContext = job.context;
        tracer?.started(this.takeTask(job));
        job.run();
        tracer?.finished();
      }
    } finally {
      host.asyncContext = asyncContext;
    }
  }

  private traceQueued(job: Microtask, { internal, line, ...origin }: Origin): void {
    const details = { queue: 'microtask', ...origin, ...(internal && { internal }) } as const;
    this.tasks.set(job, this.host.tracer?.queued(details, line) ?? NO_TASK);
  }

  private takeTask(job: Microtask): TaskId {
    const task = this.tasks.get(job) ?? NO_TASK;
    this.tasks.delete(job);
    return task;
  }
}
