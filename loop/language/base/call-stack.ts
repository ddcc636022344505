import type { Leaving, Offset } from '../../core/trace.ts';
import type { Tracer } from '../../core/tracer.ts';
import type { Origin } from './microtasks.ts';

const NOTHING = Symbol('nothing');

/** One call of one function of the program. It leaves the stack at each `await` or `yield`. */
export class Frame {
  readonly name: string;
  readonly offset: Offset;
  private line: number;
  callerLine = 0;
  private onStack = false;
  private hasRun = false;
  private readonly stack: CallStack;

  constructor(stack: CallStack, name: string, line: number, offset: Offset) {
    this.offset = offset;
    this.stack = stack;
    this.name = name;
    this.line = line;
  }

  /** Returns its argument, so that it can stand inside an expression. So do `pause` and `threw`. */
  enter(value?: unknown): unknown {
    if (this.onStack) return value;
    const { tracer, frames } = this.stack;
    this.onStack = true;
    frames.push(this);
    this.callerLine = tracer.line;
    tracer.line = this.line;
    tracer.emit({ type: 'called', name: this.name, offset: this.offset, resumed: this.hasRun });
    this.hasRun = true;
    return value;
  }

  /** A generator is about to yield `value`. */
  pause(value?: unknown): unknown {
    this.leave('yield');
    return value;
  }

  threw(error: unknown): unknown {
    if (this.onStack) this.stack.tracer.threw(error);
    this.leave('throw');
    return error;
  }

  leave(how: Leaving = 'return'): void {
    if (!this.onStack) return;
    const { tracer, frames } = this.stack;
    this.onStack = false;
    frames.pop();
    this.line = tracer.line;
    tracer.emit({ type: 'returned', how });
    tracer.line = this.callerLine;
  }
}

const same = (value?: unknown): unknown => value;

/** What a traced program reports as it runs. An untraced run has none. */
export class CallStack {
  readonly frames: Frame[] = [];
  readonly tracer: Tracer;
  /** Stands in for the frame of a function whose end cannot be seen, and reports nothing. */
  readonly noFrame: Pick<Frame, 'enter' | 'pause'> = { enter: same, pause: same };
  /** The last argument of the program's latest call. */
  private lastArgument: unknown = NOTHING;

  constructor(tracer: Tracer) {
    this.tracer = tracer;
  }

  call(name: string, line: number, offset: Offset): Frame {
    const frame = new Frame(this, name, line, offset);
    frame.enter();
    return frame;
  }

  lines(): number[] {
    return [...this.frames.map((frame) => frame.callerLine), this.tracer.line];
  }

  step(line: number, offset: Offset): void {
    this.tracer.stepped(line, offset);
  }

  /** The top level of a script or a module has thrown. */
  topLevelThrew(error: unknown): void {
    this.tracer.threw(error);
    this.tracer.emit({ type: 'interrupted', how: 'throw' });
  }

  /** The program is about to hand `value` to a call or an `await` on this line. */
  pass(line: number, value: unknown): unknown {
    this.tracer.line = line;
    this.lastArgument = value;
    return value;
  }

  /** Whether the program itself made the call that ends in this argument, or a built-in did. */
  passed(argument: unknown): boolean {
    const passed = Object.is(this.lastArgument, argument);
    this.lastArgument = NOTHING;
    return passed;
  }

  subscribed({ api, line, callback }: Origin, handlers: readonly unknown[]): void {
    const { tracer } = this;
    const callbacks = [callback, ...handlers.map(tracer.offsetOf)].flatMap((each) => each ?? []);
    tracer.emit({ type: 'subscribed', api, callbacks }, line);
  }

  origin(api: string, name = '', internal = true, callback?: unknown): Origin {
    const { line, offsetOf } = this.tracer;
    return { api, name, internal, line, callback: offsetOf(callback) };
  }
}
