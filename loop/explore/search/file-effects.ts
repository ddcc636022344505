/**
 * Decides when each pool job reads or changes a file that others use too.
 *
 * Doing so sooner hinders nothing, since the job's next trip and its callback can still be late. So
 * the only reason to wait is to let a conflicting use go first, and a job that has been made to
 * wait is asleep: it is not offered again until one has, or its signal has been aborted. Each order
 * of uses is then tried once.
 */
import type { EffectPoint, JobInFlight } from '../../core/choices.ts';
import { conflict, type FileAccess } from '../../core/touches.ts';
import type { Findings } from './findings.ts';
import { addUse, type Uses } from './history.ts';
import type { Path } from './path.ts';

export class FileEffects {
  /** Each job that has been made to wait, and whether its signal had been aborted by then. */
  private readonly waiting = new Map<JobInFlight, boolean | undefined>();
  private syncCalls = 0;
  private readonly path: Path;
  private readonly findings: Findings;

  constructor(path: Path, findings: Findings) {
    this.path = path;
    this.findings = findings;
  }

  /** For the search's key. */
  get state(): string {
    const asleep = [...this.waiting.keys()].filter((job) => this.isAsleep(job));
    return `${asleep.map(({ id }) => id).sort()}`;
  }

  isAsleep(job: JobInFlight): boolean {
    return this.waiting.has(job) && this.waiting.get(job) === job.isDisturbed?.();
  }

  next(jobs: readonly JobInFlight[], point: EffectPoint): JobInFlight | undefined {
    const { findings, path } = this;
    const usual = point.before === 'poll' ? jobs[0] : undefined;
    if (!findings.hasFiles) return usual;
    if (jobs.some(({ sharesMemory }) => sharesMemory)) findings.addTangle();
    const job = findings.variesAll ? this.anyOf(jobs, point) : this.firstAwake(jobs, point);
    const place = { before: point.before, occurrence: point.occurrence };
    path.record({ type: 'effect', point: place, job: job?.id, usual: job === usual });
    return job;
  }

  /** The main thread uses files itself. What it finds there becomes part of its step. */
  syncCall(files: readonly FileAccess[]): void {
    const { findings } = this;
    if (!findings.hasFiles || findings.variesAll || !findings.covers(files)) return;
    const { history } = this.path;
    history.continueWith(`${history.add(`call ${++this.syncCalls}`, usesOf(files))}`);
    this.wake(files);
  }

  private anyOf(jobs: readonly JobInFlight[], point: EffectPoint): JobInFlight | undefined {
    const isPoll = point.before === 'poll';
    const options = isPoll ? [...jobs, undefined] : [undefined, ...jobs];
    const job = options[this.path.choose(options.length)];
    if (job) this.path.entered(`effect ${isPoll ? '' : point.occurrence} ${job.id}`);
    return job;
  }

  private firstAwake(jobs: readonly JobInFlight[], point: EffectPoint): JobInFlight | undefined {
    for (const job of jobs) {
      if (!this.findings.covers(job.files)) {
        if (point.before === 'poll') return job;
      } else if (!this.isAsleep(job)) {
        if (this.goesNow(job, point)) return this.applied(job);
        this.waiting.set(job, job.isDisturbed?.());
      }
    }
    return undefined;
  }

  private goesNow(job: JobInFlight, point: EffectPoint): boolean {
    // The first answer is the ideal run's: a synchronous call beats the threads to its file.
    if (point.before === 'sync-call') {
      return this.path.choose(2) === Number(conflict(job.files, point.files));
    }
    const { pool } = point;
    const mayWake = (other: JobInFlight): boolean => other !== job && !this.isAsleep(other);
    const wouldNeverWake = pool.isAllThatIsLeft && ![...pool.inFlight].some(mayWake);
    return wouldNeverWake || this.path.choose(2) === 0;
  }

  private applied(job: JobInFlight): JobInFlight {
    this.path.history.add(`effect ${job.id}`, usesOf(job.files).set(job, 'write'));
    this.wake(job.files);
    return job;
  }

  private wake(files: readonly FileAccess[]): void {
    for (const job of this.waiting.keys()) if (conflict(files, job.files)) this.waiting.delete(job);
  }
}

/** The uses under which two steps clash exactly if their files `conflict`. */
function usesOf(files: readonly FileAccess[]): Uses {
  const uses: Uses = new Map();
  for (const { path, writes } of files) {
    addUse(uses, path, writes ? 'write' : 'read');
    if (!writes) addUse(uses, `in ${path}`, 'read');
    for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) {
      const folder = path.slice(0, end);
      addUse(uses, folder, 'read');
      if (writes) addUse(uses, `in ${folder}`, 'count');
    }
  }
  return uses;
}
