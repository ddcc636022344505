import type { Departure, Schedule, StallPoint } from '../../../loop/core/schedule.ts';

const PLACES: Record<StallPoint, string> = {
  'timer-start': 'timer start',
  'timers-phase': 'timers phase',
  'poll-phase': 'poll phase',
  'job-start': 'timed pool job',
  'socket-write': 'write to a socket',
  'clock-read': 'clock reading',
};

/** One sentence for each departure. Pool jobs are numbered in the order they were started. */
export function describeSchedule(schedule: Schedule): string[] {
  return schedule.departures.map(describe);
}

function describe(departure: Departure): string {
  switch (departure.kind) {
    case 'stall':
      return `The process loses ${departure.ms} ms before ${PLACES[departure.before]} number ${departure.occurrence}.`;
    case 'finish-jobs': {
      const { iteration, jobs, only } = departure;
      if (jobs.length === 0) return `In iteration ${iteration}, no pool job has finished yet.`;
      return `In iteration ${iteration}, poll delivers ${inTurn('pool job', jobs)}${only ? ', and no other' : ' first'}.`;
    }
    case 'apply-effects': {
      const place = departure.before === 'poll' ? 'poll' : 'synchronous file call';
      return `Before ${place} number ${departure.occurrence}, the disk has seen ${inTurn('pool job', departure.jobs)}.`;
    }
    case 'report-descriptors':
      return `In iteration ${departure.iteration}, the kernel reports ${inTurn('descriptor', departure.descriptors)}.`;
  }
}

function inTurn(noun: string, numbers: readonly number[]): string {
  return numbers.length === 0 ? `no ${noun}` : `${noun} ${numbers.join(', then ')}`;
}
