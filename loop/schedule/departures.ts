import { type EffectPoint, type JobInFlight, POOL_DESCRIPTOR } from '../core/choices.ts';
import type {
  ApplyEffects,
  Departure,
  FinishJobs,
  HoldJob,
  KernelPoint,
  Schedule,
  StallPoint,
} from '../core/schedule.ts';

/** A departure's list of jobs, used up from the front. */
class JobList<Kind extends FinishJobs | ApplyEffects> {
  readonly departure: Kind;
  private readonly left: number[];

  constructor(departure: Kind) {
    this.departure = departure;
    this.left = [...departure.jobs];
  }

  /** The first listed job that is among `candidates`. */
  takeFrom(candidates: readonly JobInFlight[]): JobInFlight | undefined {
    for (const [index, id] of this.left.entries()) {
      const job = candidates.find((candidate) => candidate.id === id);
      if (job === undefined) continue;
      this.left.splice(index, 1);
      return job;
    }
    return undefined;
  }
}

/** A schedule, looked up by place. Stalls at one place add up; otherwise the last departure wins. */
export class Departures {
  private readonly stalls = new Map<string, number>();
  private readonly jobs = new Map<string, JobList<FinishJobs>>();
  private readonly applied = new Map<string, JobList<ApplyEffects>>();
  private readonly reports = new Map<string, readonly number[]>();
  private readonly varied = new Map<string, true>();
  private readonly unreachedPlaces = new Set<string>();
  private hold: HoldJob | undefined;

  constructor(schedule: Schedule) {
    for (const departure of schedule.departures) {
      if (departure.kind === 'hold-job') {
        this.hold = departure;
        continue;
      }
      const place = placeOf(departure);
      this.unreachedPlaces.add(place);
      if (departure.kind === 'finish-jobs') this.jobs.set(place, new JobList(departure));
      else if (departure.kind === 'apply-effects') this.applied.set(place, new JobList(departure));
      else if (departure.kind === 'report-descriptors')
        this.reports.set(place, departure.descriptors);
      else if (departure.kind === 'vary-kernel') this.varied.set(place, true);
      else this.stalls.set(place, (this.stalls.get(place) ?? 0) + departure.ms);
    }
  }

  /** The places that the schedule names and the run has not come to. */
  get unreached(): readonly string[] {
    return [...this.unreachedPlaces];
  }

  stall(before: StallPoint, occurrence: number): number {
    return this.find(this.stalls, before, occurrence) ?? 0;
  }

  variesKernel(before: KernelPoint, occurrence: number): boolean {
    return this.find(this.varied, before, occurrence) ?? false;
  }

  finishing(iteration: number): JobList<FinishJobs> | undefined {
    return this.find(this.jobs, 'finish-jobs', iteration);
  }

  heldJob(iteration: number): number | undefined {
    return this.hold && iteration < this.hold.until ? this.hold.job : undefined;
  }

  effects({ before, occurrence }: EffectPoint): JobList<ApplyEffects> | undefined {
    return this.find(this.applied, before, occurrence);
  }

  /** The pool's wake-up cannot be left out here: `finish-jobs` decides whether there is one. */
  descriptors(iteration: number, ready: readonly number[]): number[] | undefined {
    const listed = this.find(this.reports, 'report-descriptors', iteration);
    if (listed === undefined) return undefined;
    return [...new Set([...listed, POOL_DESCRIPTOR])].filter((id) => ready.includes(id));
  }

  private find<Value>(map: Map<string, Value>, name: string, count: number): Value | undefined {
    if (map.size === 0) return undefined;
    const place = `${name} ${count}`;
    this.unreachedPlaces.delete(place);
    return map.get(place);
  }
}

export function placeOf(departure: Exclude<Departure, HoldJob>): string {
  return 'before' in departure
    ? `${departure.before} ${departure.occurrence}`
    : `${departure.kind} ${departure.iteration}`;
}
