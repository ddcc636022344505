/** Finds the lines to name. It takes a traced run, so it is done only once there is a finding. */
import { type FileNames, type Place, placeAt, type SourceLine } from '../../core/place.ts';
import type { RunResult } from '../../core/run.ts';
import type { Schedule } from '../../core/schedule.ts';
import { type Unseen, unseenAt, type Variation } from '../../core/variation.ts';
import type { Session } from '../../node/session.ts';
import type { SimulatedNode } from '../../node/simulated-node.ts';
import { replay } from '../../schedule/replay.ts';

export class TracedReplay {
  private readonly result: RunResult;
  private readonly files: FileNames;
  private node: SimulatedNode | undefined;

  constructor(session: Session, schedule: Schedule, variation: Variation = {}) {
    this.files = session.files;
    const options = { schedule, variation, trace: true, limits: session.limitsForTrials };
    this.result = replay(session, options, (node) => {
      this.node = node;
    });
  }

  /** What the run met that the loop does not model. */
  get unmodelled(): Unseen[] {
    return [...(this.node?.unseenAt ?? [])].map(([what, line]) => unseenAt(what, line, this.files));
  }

  /** Of the lines that use a source, `usedAt` if it is one, and otherwise the nearest above it. */
  locate(what: string, usedAt?: Place): Unseen {
    const lines = [...(this.node?.chance.used.get(what) ?? [])].filter((line) => line > 0);
    const above = lines.filter((line) => line <= (usedAt ?? 0));
    const line = above.length > 0 ? Math.max(...above) : (lines[0] ?? usedAt ?? 0);
    return unseenAt(what, line, this.files, usedAt);
  }

  /** The line that prints the first thing in which two runs differ. */
  partsFrom(other: TracedReplay): Place | undefined {
    const [own, others] = [this.printed, other.printed];
    const differing = own.find(({ text }, index) => text !== others[index]?.text);
    const first = differing ?? others[own.length];
    return first?.line ? placeAt(first, this.files) : undefined;
  }

  private get printed(): (SourceLine & { text: string })[] {
    return (this.result.trace ?? []).filter((event) => event.type === 'printed');
  }
}
