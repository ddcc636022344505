/** https://tc39.es/ecma262/#sec-asyncgenerator-objects, in the order in which V8 does it. */
import type { Microtask, Origin } from '../base/microtasks.ts';
import type { Promises } from '../promise/promises.ts';
import type { PromiseRecord, Reaction } from '../promise/record.ts';
import { type Body, type Resumption, Signal } from './signal.ts';
import { TracedBody } from './traced-body.ts';

/** A call of `next`, `throw` or `return` that has not been answered. */
interface Request {
  readonly how: Resumption;
  readonly value: unknown;
  readonly result: PromiseRecord;
  following: Request | undefined;
}

/** What the awaited value is for: an `await`, a `yield`, or the argument of `return()`. */
type Purpose = 'await' | 'yield' | 'return';

/** What `yield*` receives when the outer generator is resumed. */
export interface Received {
  readonly how: Resumption;
  readonly value: unknown;
}

export class AsyncGeneratorDriver implements Reaction {
  next: Microtask | undefined = undefined;
  context: unknown = undefined;
  rejected = false;
  argument: unknown = undefined;
  private state: 'unstarted' | 'started' | 'completed' = 'unstarted';
  /** Running or awaiting: a new request has to wait its turn. */
  private busy = false;
  /** Suspended inside `yield*`, which forwards every kind of request. */
  private delegating = false;
  private purpose: Purpose = 'await';
  private first: Request | undefined = undefined;
  private last: Request | undefined = undefined;
  private readonly promises: Promises;
  private readonly body: Body;
  private readonly traced: TracedBody | undefined;

  constructor(promises: Promises, body: Body) {
    this.promises = promises;
    this.body = body;
    this.traced = promises.stack && new TracedBody(promises.stack, 'generator');
  }

  /** https://tc39.es/ecma262/#sec-asyncgeneratorenqueue */
  request(how: Resumption, value: unknown): object {
    const request = { how, value, result: this.promises.create(), following: undefined };
    if (this.last === undefined) this.first = request;
    else this.last.following = request;
    this.last = request;
    this.serveRequests();
    return request.result.promise;
  }

  origin(): Origin | undefined {
    const stopped = this.traced?.origin ?? this.promises.stack?.origin('await');
    if (stopped === undefined || this.purpose === 'await') return stopped;
    return { ...stopped, api: this.purpose, name: '', internal: true, callback: undefined };
  }

  /** The awaited value has settled. */
  run(): void {
    this.settled(this.rejected, this.argument);
    this.serveRequests();
  }

  private settled(rejected: boolean, value: unknown): void {
    if (this.state === 'completed') this.answer(rejected, value, true);
    else if (this.purpose === 'await') this.advance(rejected ? 'throw' : 'next', value);
    else if (rejected) this.resumeAfterYield(this.ignoresRejection() ? 'next' : 'throw', value);
    else if (this.purpose === 'return') this.resumeAfterYield('return', value);
    else this.answer(false, value, false);
  }

  private ignoresRejection(): boolean {
    const { rejectedReturnResumesDelegate } = this.promises.host.switches;
    return rejectedReturnResumesDelegate && this.delegating && this.purpose === 'return';
  }

  private serveRequests(): void {
    while (!this.busy && this.first !== undefined) {
      const { how, value } = this.first;
      this.busy = true;
      if (this.state === 'unstarted') this.state = how === 'next' ? 'started' : 'completed';
      if (how === 'return') this.await('return', value);
      else if (this.state === 'started') this.resumeAfterYield(how, value);
      else this.answer(how === 'throw', how === 'throw' ? value : undefined, true);
    }
  }

  private resumeAfterYield(how: Resumption, value: unknown): void {
    if (this.delegating) this.advance('next', { how, value } satisfies Received);
    else this.advance(how, value);
  }

  /** Runs the body until it next asks for something. */
  private advance(how: Resumption, sent: unknown): void {
    let step: IteratorResult<unknown>;
    try {
      step = this.traced ? this.traced.resume(this.body, how, sent) : this.body[how](sent);
    } catch (error) {
      this.state = 'completed';
      this.answer(true, this.promises.caught(error), true);
      return;
    }
    if (step.done) {
      this.state = 'completed';
      this.answer(false, step.value, true);
      return;
    }
    const kind = Signal.kindOf(step.value);
    const value = kind === undefined ? step.value : (step.value as Signal).value;
    this.delegating = kind === 'pass';
    if (kind === 'await') this.await('await', value);
    else if (kind === 'return') this.advance('return', value);
    else if (kind === 'pass' && !this.promises.host.switches.delegatedYieldAwaits) {
      this.answer(false, value, false);
    } else this.await('yield', value);
  }

  private await(purpose: Purpose, value: unknown): void {
    this.purpose = purpose;
    try {
      this.promises.await(value, this);
    } catch (error) {
      this.settled(true, this.promises.caught(error));
    }
  }

  /** https://tc39.es/ecma262/#sec-asyncgeneratorcompletestep */
  private answer(rejected: boolean, value: unknown, done: boolean): void {
    const { result, following } = this.first as Request;
    this.first = following;
    if (following === undefined) this.last = undefined;
    this.busy = false;
    if (rejected) this.promises.reject(result, value);
    else this.promises.resolve(result, { value, done });
  }
}
