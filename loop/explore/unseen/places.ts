/** Whether the output changes with where the program, Node, or the machine's folders are. */
import type { Unseen } from '../../core/variation.ts';
import { PLACES } from '../../node/base/paths.ts';
import type { Session } from '../../node/session.ts';
import { replay } from '../../schedule/replay.ts';
import type { Candidate } from '../search/search.ts';
import { TracedReplay } from './lines.ts';
import type { Searched } from './searched.ts';

export function unseenPlaces(session: Session, { witnesses }: Searched): Unseen[] {
  const limits = session.limitsForTrials;
  return Object.values(PLACES).flatMap((moved) => {
    if (!session.used.has(moved)) return [];
    const variation = { moved };
    const differs = ({ key, schedule }: Candidate): boolean => {
      const options = { schedule: schedule(), limits };
      const other = session.keyOf(replay(session, { ...options, variation }));
      return other !== key && other !== session.keyOf(replay(session, options));
    };
    const schedule = witnesses.find(differs)?.schedule();
    if (schedule === undefined) return [];
    const usual = new TracedReplay(session, schedule);
    return usual.locate(moved, new TracedReplay(session, schedule, variation).partsFrom(usual));
  });
}
