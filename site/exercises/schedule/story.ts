import type { RunResult } from '../../../loop/core/run.ts';
import type { Opening } from '../../../loop/core/schedule.ts';
import type { Stage } from '../../../loop/core/trace.ts';

export type Moment = { readonly printed: string } | { readonly opening: Opening };

export interface Scene {
  readonly stage: Stage;
  readonly iteration: number;
  /** The clock as the phase begins. */
  readonly time: number;
  readonly moments: Moment[];
}

/** A run as a scheduler sees it: what was printed and what could have gone otherwise, by phase. */
export function scenesOf({ trace = [], openings = [] }: RunResult): Scene[] {
  const scenes: Scene[] = [{ stage: 'startup', iteration: 0, time: 0, moments: [] }];
  const waiting = [...openings].sort((a, b) => a.step - b.step);
  const openUpTo = (step: number): void => {
    while (waiting[0] && waiting[0].step <= step) {
      scenes.at(-1)?.moments.push({ opening: waiting[0] });
      waiting.shift();
    }
  };
  for (const [step, event] of trace.entries()) {
    openUpTo(step);
    if (event.type === 'phase') {
      scenes.push({
        stage: event.phase,
        iteration: event.iteration,
        time: event.time,
        moments: [],
      });
    } else if (event.type === 'printed' && event.stream === 'stdout') {
      scenes.at(-1)?.moments.push({ printed: event.text.trimEnd() });
    }
  }
  openUpTo(trace.length);
  return scenes.filter(({ moments }) => moments.length > 0);
}
