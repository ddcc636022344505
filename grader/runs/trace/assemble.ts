/** Turns the preload's log into a trace. What it leaves open stays null. */
import type { Happening, Stage, TaskDetails, TraceEvent } from '../../../loop/core/trace.ts';
import { phaseOf, QUEUES } from './callback-kinds.ts';
import { detailsOf } from './details.ts';
import { type CallingLine, type DraftTask, eventsOf, type Moment } from './draft.ts';
import type { LogLine, Made, Occasion, ResourceId, Site, Sizes, Started } from './log-line.ts';

export interface Surroundings {
  readonly platform: string;
  /** The name of a site's file in the trace; undefined for the program itself. */
  nameOf(file: string): string | undefined;
  /** The text of a stream from where the last call left off, up to a size in bytes. */
  readUpTo(descriptor: 1 | 2, size: number): string;
}

export interface ProcessEnd {
  readonly epoch: number;
  readonly happening: Extract<Happening, { type: 'exited' | 'killed' }>;
}

/** A moment, and the task that was running in it. */
interface When {
  readonly moment: Moment;
  readonly cause: DraftTask | undefined;
}

interface Resource {
  readonly made: Made & { readonly site?: Site };
  readonly origin: CallingLine | undefined;
  /** When it was made, or last called back. */
  since: When;
  settled?: When;
  waiting?: DraftTask;
  isCleared?: boolean;
}

interface Place {
  readonly phase: Stage | null;
  readonly iteration: number | null;
}

const UNKNOWN: Place = { phase: null, iteration: null };
const LOADER: TaskDetails = { queue: 'main', api: 'loader', name: '', internal: true };
const STREAMS = { 1: 'stdout', 2: 'stderr' } as const;

export function assemble(
  log: readonly LogLine[],
  ending: ProcessEnd,
  surroundings: Surroundings,
): TraceEvent[] {
  const assembler = new Assembler(surroundings);
  for (const logged of log) assembler.take(logged);
  if (log.at(-1)?.is !== 'full') assembler.end(ending);
  return eventsOf(assembler.moments);
}

class Assembler {
  readonly moments: Moment[] = [];
  private moment: Moment = { index: 0, time: 0, entries: [] };
  /** When the last promise job that ran was queued. */
  private lastReady = this.moment;
  private readonly resources = new Map<ResourceId, Resource>();
  private readonly running: DraftTask[] = [];
  /** Why the running task runs, if no hook announced it. No hook tells of its end either. */
  private occasion: Occasion | undefined;
  /** Ticks and microtasks run where the last callback did. */
  private place = UNKNOWN;
  private shownPlace: Place | undefined;
  /** After an uncaught exception, Node takes up the ticks that are left at some later point. */
  private drainWasCut = false;
  /** The first task, until a line of the program runs in it. For an ES module none does. */
  private idleScript: DraftTask | undefined;
  /** A crash or `process.exit()` ends the process in the phase that it is in. */
  private exitsEarly = false;
  private polls: number | null = null;
  private epoch: number | undefined;
  private readonly surroundings: Surroundings;

  constructor(surroundings: Surroundings) {
    this.surroundings = surroundings;
  }

  take(logged: LogLine): void {
    const isNewTask =
      logged.is === 'started' || (logged.occasion ?? this.occasion) !== this.occasion;
    if (isNewTask && this.occasion) this.finishAll();
    this.advanceTo(logged.time);
    if (logged.occasion && logged.occasion !== this.occasion) this.enter(logged.occasion);
    if (!isAsyncEntry(logged)) this.recogniseMain(logged.site);
    switch (logged.is) {
      case 'began':
        [this.epoch, this.polls] = [logged.epoch, logged.polls ?? null];
        this.place = { phase: 'startup', iteration: 0 };
        this.startUnannounced('script', { queue: 'main', api: 'script', name: '' });
        this.idleScript = this.running[0];
        break;
      case 'made':
        this.make(logged);
        break;
      case 'started':
        this.start(logged);
        break;
      case 'finished':
        this.finish(this.resources.get(logged.id));
        break;
      case 'settled':
        this.settle(this.resources.get(logged.id));
        break;
      case 'cleared':
        this.clear(this.resources.get(logged.id));
        break;
      case 'wrote':
        this.print(
          logged.descriptor,
          logged.to,
          logged.relayed ? 'worker' : undefined,
          logged.site,
        );
        break;
      case 'grew':
        this.printUnseen(logged.sizes);
        break;
      case 'uncaught':
        this.emit({ type: 'uncaught', origin: logged.origin });
        this.drainWasCut = logged.origin === 'exception';
        this.finishAll('throw');
        break;
      case 'crashed':
      case 'exitRequested':
        this.exitsEarly = true;
        this.emit({ type: logged.is }, this.originOf(logged.site));
        this.finishAll('exit');
        break;
    }
  }

  end({ epoch, happening }: ProcessEnd): void {
    const isKilled = happening.type === 'killed';
    if (this.occasion && !isKilled) this.finishAll();
    this.advanceTo(Math.max(this.moment.time, epoch - (this.epoch ?? epoch)));
    this.finishAll('exit');
    if (!isKilled && !this.exitsEarly) this.moveTo({ phase: 'exit', iteration: this.polls });
    this.printUnseen([Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY]);
    this.emit(happening);
  }

  private advanceTo(time: number): void {
    this.moment = { index: this.moments.length, time, entries: [] };
    this.moments.push(this.moment);
  }

  private get now(): When {
    return { moment: this.moment, cause: this.running.at(-1) };
  }

  private emit(happening: Happening, origin?: CallingLine): void {
    this.moment.entries.push({ happening, origin, cause: this.running.at(-1) });
  }

  private originOf(site: Site | undefined): CallingLine | undefined {
    return site && { file: this.surroundings.nameOf(site.file), line: site.line, api: site.api };
  }

  private moveTo(place: Place): void {
    this.place = place;
    const { phase, iteration } = this.shownPlace ?? {};
    if (place.phase !== phase || place.iteration !== iteration)
      this.emit({ type: 'phase', ...place });
    this.shownPlace = place;
  }

  /** JavaScript runs, and no hook has said why. */
  private enter(occasion: Occasion): void {
    if (occasion === 'none') this.place = UNKNOWN;
    if (occasion === 'none' || occasion === 'script') return;
    if (occasion === 'beforeExit' || (occasion === 'exit' && !this.exitsEarly))
      this.place = { phase: 'exit', iteration: this.polls };
    const details: TaskDetails =
      occasion === 'rejection'
        ? { queue: 'process', api: 'process.on', name: 'a rejection' }
        : { queue: 'process', api: `process.on('${occasion}')`, name: '', event: occasion };
    this.startUnannounced(occasion, details);
  }

  private startUnannounced(occasion: Occasion, details: TaskDetails): void {
    this.moveTo(this.place);
    this.run(this.queue(details, undefined, this.now));
    this.occasion = occasion;
  }

  /** Node's loader runs the body of an ES module from a promise job of its own. */
  private recogniseMain(site: Site | undefined): void {
    const task = this.running.at(-1);
    if (site && task === this.idleScript) this.idleScript = undefined;
    if (!site?.inModuleBody || !task?.details.internal) return;
    task.details = { queue: 'main', api: 'module', name: '' };
    if (this.idleScript) this.idleScript.details = LOADER;
  }

  /** What Node queues with no line of the program on the stack, it queues for whatever is running. */
  private make(made: Resource['made']): void {
    const inherited = this.running.at(-1) ?? this.resources.get(made.parent ?? 0);
    const origin = this.originOf(made.site) ?? inherited?.origin;
    const resource: Resource = { made, origin, since: this.now };
    this.resources.set(made.id, resource);
    if (made.type !== 'PROMISE' && (QUEUES[made.type] || made.type.startsWith('FSREQ')))
      resource.waiting = this.announce(resource, this.now);
  }

  private queue(details: TaskDetails, origin: CallingLine | undefined, when: When): DraftTask {
    const task = { details, origin };
    when.moment.entries.push({ happening: { type: 'queued' }, task, origin, cause: when.cause });
    return task;
  }

  private announce(resource: Resource, when: When, state?: Started['state']): DraftTask {
    return this.queue(detailsOf(resource, when.moment.time, state), resource.origin, when);
  }

  /** A reaction joins the queue once it exists and its promise has settled. */
  private announceLate(resource: Resource, { state }: Started): DraftTask {
    const { made, since, settled } = resource;
    // When a handle began to close is not known.
    if (state === 'closed')
      return this.announce(resource, { ...since, moment: this.moment }, state);
    if (made.type !== 'PROMISE') return this.announce(resource, since);
    const followed = this.resources.get(made.parent ?? 0)?.settled;
    const ready =
      settled ?? (followed && followed.moment.index > since.moment.index ? followed : since);
    // The engine settles some promises silently, but no job can have joined before one that ran earlier.
    const isInOrder = ready.moment.index >= this.lastReady.index;
    if (isInOrder) this.lastReady = ready.moment;
    return this.announce(
      resource,
      isInOrder ? ready : { moment: this.lastReady, cause: undefined },
    );
  }

  private start(logged: Started): void {
    // The log does not show the making of a promise from before the preload.
    const resource = this.resources.get(logged.id) ?? {
      made: { is: 'made', id: logged.id, type: 'PROMISE' },
      origin: undefined,
      since: this.now,
    };
    const { type } = resource.made;
    const task = resource.waiting ?? this.announceLate(resource, logged);
    resource.waiting = undefined;
    if (QUEUES[type] === 'tick' || QUEUES[type] === 'microtask') {
      this.moveTo(this.drainWasCut ? UNKNOWN : this.place);
    } else {
      const phase = phaseOf(type, logged.state, this.surroundings.platform);
      this.polls = logged.polls ?? null;
      this.drainWasCut = false;
      this.moveTo(phase ? { phase, iteration: this.polls } : UNKNOWN);
    }
    this.run(task);
  }

  private run(task: DraftTask): void {
    const { cause } = this.now;
    this.moment.entries.push({ happening: { type: 'started' }, task, origin: task.origin, cause });
    this.running.push(task);
  }

  private finishOne(cutShort?: 'throw' | 'exit'): void {
    const task = this.running.pop();
    const happening = { type: 'finished', ...(cutShort && { cutShort }) } as const;
    if (task) this.moment.entries.push({ happening, task, cause: this.running.at(-1) });
  }

  private finishAll(cutShort?: 'throw' | 'exit'): void {
    while (this.running.length > 0) this.finishOne(cutShort);
    this.occasion = undefined;
  }

  /** A handle's next callback is still that of the task that opened it. */
  private finish(resource: Resource | undefined): void {
    if (resource?.made.repeats && !resource.isCleared)
      resource.waiting = this.announce(resource, this.now);
    this.finishOne();
    if (resource) resource.since = { moment: this.moment, cause: resource.since.cause };
  }

  private settle(promise: Resource | undefined): void {
    if (promise) promise.settled = this.now;
  }

  private clear(resource: Resource | undefined): void {
    if (!resource) return;
    const task = resource.waiting;
    if (task) this.moment.entries.push({ happening: { type: 'cancelled' }, task, ...this.now });
    [resource.waiting, resource.isCleared] = [undefined, true];
  }

  private print(descriptor: 1 | 2, size: number, from?: 'worker', site?: Site): void {
    const text = this.surroundings.readUpTo(descriptor, size);
    if (text === '') return;
    this.moveTo(this.place);
    const happening = { type: 'printed', stream: STREAMS[descriptor], text } as const;
    this.emit(from ? { ...happening, from } : happening, from ? undefined : this.originOf(site));
  }

  private printUnseen(sizes: Sizes): void {
    for (const descriptor of [1, 2] as const) {
      const text = this.surroundings.readUpTo(descriptor, sizes[descriptor - 1] ?? 0);
      const stream = STREAMS[descriptor];
      if (text !== '')
        this.moment.entries.push({
          happening: { type: 'printed', stream, text, from: 'elsewhere' },
        });
    }
  }
}

/** A module with a top-level `await` gets its promise as it is linked, before its body runs. */
const isAsyncEntry = (logged: LogLine): boolean =>
  logged.is === 'made' && logged.type === 'PROMISE' && !logged.parent && !logged.site?.api;
