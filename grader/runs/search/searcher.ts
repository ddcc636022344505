import { on } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { packageRoot } from '../../../library/package-root.ts';
import type { SearchOptions, SearchProgress } from '../../../loop/core/orders.ts';
import type { Program } from '../../../loop/core/program.ts';
import type { SearchJob, SearchNews, SearchResults, ThreadData } from './protocol.ts';

/** Replays make much short-lived garbage. The stack is as deep as a main thread's. */
const LIMITS = { maxYoungGenerationSizeMb: 96, stackSizeMb: 1.2 };

/** A failure that took the whole budget to find must still be found for the real Node's profile. */
const LEAST_MS = 1000;

export interface Patience {
  /** For all the searches together. It replaces the usual bound on work. */
  readonly budgetSeconds: number | undefined;
  readonly onProgress: (progress: SearchProgress) => void;
}

/** Runs searches that report their progress, and that end early with what they have found. */
export class Searcher {
  private readonly interrupted = new Int32Array(new SharedArrayBuffer(4));
  private readonly thread: Worker;
  private readonly deadline: number | undefined;
  private readonly onProgress: Patience['onProgress'];

  constructor({ budgetSeconds, onProgress }: Patience) {
    const workerData: ThreadData = { interrupted: this.interrupted };
    const script = join(packageRoot, 'dist', 'search-thread.js');
    this.thread = new Worker(script, { workerData, resourceLimits: LIMITS, execArgv: [] });
    this.deadline = budgetSeconds && Date.now() + budgetSeconds * 1000;
    this.onProgress = onProgress;
  }

  get wasInterrupted(): boolean {
    return Atomics.load(this.interrupted, 0) === 1;
  }

  async run<Search extends keyof SearchResults>(
    search: Search,
    program: Program,
    options: SearchOptions,
  ): Promise<SearchResults[Search]> {
    // A second Ctrl+C finds no listener, and ends the process.
    const interrupt = (): unknown => Atomics.store(this.interrupted, 0, 1);
    process.once('SIGINT', interrupt);
    try {
      const deadline = this.deadline && Math.max(this.deadline, Date.now() + LEAST_MS);
      const job: SearchJob = { search, program, options, deadline };
      this.thread.postMessage(job);
      for await (const [news] of on(this.thread, 'message') as AsyncIterable<[SearchNews]>) {
        if ('result' in news) return news.result as SearchResults[Search];
        this.onProgress(news.progress);
      }
      throw new Error('The search ended without a result.');
    } finally {
      process.off('SIGINT', interrupt);
    }
  }

  close(): void {
    void this.thread.terminate();
  }
}
