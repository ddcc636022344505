/** What one run did, in terms that another run of the same program can be compared with. */
import type { EffectPoint, JobInFlight } from '../../core/choices.ts';
import { type Place, placeAt } from '../../core/place.ts';
import type { RunResult } from '../../core/run.ts';
import type { Schedule } from '../../core/schedule.ts';
import type { FileAccess, Use } from '../../core/touches.ts';
import { NO_TASK, type Queue, type TaskId, type TraceEvent } from '../../core/trace.ts';
import { Tracer } from '../../core/tracer.ts';
import type { AccessTap } from '../../language/transform/access-taps.ts';
import { CLOCK } from '../../node/base/clock.ts';
import type { Session } from '../../node/session.ts';
import { ScheduledChoices } from '../../schedule/scheduled-choices.ts';

/** One call from the loop, with the ticks and microtasks that follow it. */
export interface AccountedCallback {
  /** The same in every run in which the same chain of callbacks asks for it. */
  readonly id: string;
  readonly api: string;
  readonly queue: Queue;
  readonly line: Place;
  readonly askedBy: AccountedCallback | undefined;
}

export interface Access {
  readonly id: string;
  readonly use: Use;
  readonly line: Place;
  /** The Node API, for a file. */
  readonly api?: string;
  /** A file's name, or an expression. */
  readonly text: string;
  readonly what: { readonly files: readonly FileAccess[] } | Slot;
  /** For a job, the callback that it leads to. */
  readonly callback: AccountedCallback;
}

/** With no `key`, all of the object. */
interface Slot {
  readonly object: object;
  readonly key?: unknown;
}

export interface Account {
  readonly run: RunResult;
  readonly trace: readonly TraceEvent[];
  /** Every callback, whether or not it came to run. */
  readonly askedFor: readonly AccountedCallback[];
  /** The ids of those that were still waiting when the run ended. */
  readonly pending: ReadonlySet<string>;
  /** The lines that looked at the clock. */
  readonly clockLines: readonly Place[];
  /** Both in the order in which they happened. */
  readonly callbacks: readonly AccountedCallback[];
  readonly accesses: readonly Access[];
  /** The callback in which the program last threw or exited. */
  readonly lastThrower: AccountedCallback | undefined;
}

type Heard = Omit<Access, 'id' | 'callback'> & { readonly task: TaskId };

export function accountOf(session: Session, schedule: Schedule): Account {
  const choices = new FileListener(schedule, session);
  const { tracer, heard } = choices;
  const onTap = slotListener(session, (access) =>
    heard.push({ ...access, task: tracer.runningTask }),
  );
  let sources: ReadonlyMap<string, ReadonlySet<Place>> | undefined;
  const run = session.run(choices, tracer, { variation: { onTap, tapsAccesses: true } }, (node) => {
    sources = node.chance.used;
  });
  const clockLines = [...(sources?.get(CLOCK) ?? [])].filter((line) => line > 0);
  const { callbackOf, callbacks, pending } = callbacksIn(tracer.events, session);
  const nameFor = namer();
  const accesses = heard.flatMap(({ task, ...access }) => {
    const callback = callbackOf.get(task);
    const name = `${callback?.id} ${access.line} ${access.use} ${access.api ?? access.text}`;
    return callback ? { ...access, callback, id: nameFor(name) } : [];
  });
  const thrown = tracer.events.findLast(
    (event) => event.type === 'exitRequested' || ('how' in event && event.how === 'throw'),
  );
  const lastThrower = callbackOf.get(thrown?.cause ?? NO_TASK);
  const askedFor = [...new Set(callbackOf.values())];
  const trace = tracer.events;
  return { run, trace, askedFor, pending, clockLines, callbacks, accesses, lastThrower };
}

/** The callback, the one that asked for it, and so on. */
export function chainOf(callback: AccountedCallback | undefined): AccountedCallback[] {
  const chain: AccountedCallback[] = [];
  for (let link = callback; link; link = link.askedBy) chain.push(link);
  return chain;
}

/** Numbers the repeats of a name. */
function namer(): (name: string) => string {
  const counts = new Map<string, number>();
  return (name) => {
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${name}#${counts.get(name)}`;
  };
}

function callbacksIn(trace: readonly TraceEvent[], { files }: Session) {
  const callbackOf = new Map<TaskId, AccountedCallback>();
  const callbacks: AccountedCallback[] = [];
  const waiting = new Map<TaskId, string>();
  const nameFor = namer();
  for (const event of trace) {
    if (event.type === 'queued' && event.queue !== 'tick' && event.queue !== 'microtask') {
      const { api, queue, task, cause } = event;
      const [askedBy, line] = [callbackOf.get(cause), placeAt(event, files)];
      const id = shortened(nameFor(`${askedBy?.id} ${api} ${line}`));
      callbackOf.set(task, { id, api, queue, line, askedBy });
      waiting.set(task, id);
    } else if (event.type === 'cancelled') {
      waiting.delete(event.task);
    } else if (event.type === 'started') {
      waiting.delete(event.task);
      const [own, last] = [callbackOf.get(event.task), callbacks.at(-1)];
      if (own) callbacks.push(own);
      else if (last) callbackOf.set(event.task, last);
    }
  }
  return { callbackOf, callbacks, pending: new Set(waiting.values()) };
}

/** An id holds its parent's, so a long chain would otherwise take quadratic space. */
function shortened(text: string): string {
  const hashes = [31, 131].map((factor) =>
    [...text].reduce((hash, each) => (Math.imul(hash, factor) + each.charCodeAt(0)) | 0, 0),
  );
  return hashes.join();
}

class FileListener extends ScheduledChoices {
  override readonly tracer: Tracer;
  readonly heard: Heard[] = [];

  constructor(schedule: Schedule, { settings, limits }: Session) {
    super(schedule, settings.turnsPerMs);
    this.tracer = new Tracer(limits.traceEvents, () => this.elapsed);
  }

  override nextEffect(jobs: readonly JobInFlight[], point: EffectPoint): JobInFlight | undefined {
    const job = super.nextEffect(jobs, point);
    if (job) this.hear(job.files, job.api, job.line, job.task);
    return job;
  }

  override syncCallMade(files: readonly FileAccess[], api: string): void {
    this.hear(files, api, this.tracer.line, this.tracer.runningTask);
  }

  private hear(all: readonly FileAccess[], api: string, line: Place, task: TaskId): void {
    const files = all.filter(({ path }) => path.startsWith('/'));
    const use = files.some(({ writes }) => writes) ? 'write' : 'read';
    const named = files.filter(({ writes }) => writes === (use === 'write'));
    const text = [...new Set(named.map(({ path }) => path.split('/').at(-1)))].join(' and ');
    if (files.length > 0) this.heard.push({ use, line, api, text, what: { files }, task });
  }
}

/** Puts an access together from its taps: the object, then perhaps a key, then perhaps its end. */
function slotListener(
  { accessTaps }: Session,
  hear: (access: Omit<Heard, 'task'>) => void,
): (tap: number, value: unknown) => void {
  const awaited = new Map<number, ((value: unknown) => void)[]>();
  const onNext = (tap: number | undefined, then: (value: unknown) => void): void => {
    if (tap === undefined) then(undefined);
    else awaited.set(tap, [...(awaited.get(tap) ?? []), then]);
  };
  const begin = (access: AccessTap, object: object): void => {
    const { use, line, text, keyTap, doneTap, alsoReads } = access;
    onNext(keyTap, (given = access.key) => {
      const what = { object, key: typeof given === 'number' ? String(given) : given };
      if (alsoReads) hear({ use: 'read', line, text, what });
      onNext(doneTap, () => hear({ use, line, text, what }));
    });
  };
  return (tap, value) => {
    const access = accessTaps[tap];
    if (access === undefined) awaited.get(tap)?.shift()?.(value);
    else if (typeof value === 'object' && value !== null) begin(access, value);
  };
}
