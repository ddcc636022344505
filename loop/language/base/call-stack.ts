import type { Tracer } from '../../core/tracer.ts';
import type { Origin } from './microtasks.ts';

const NOTHING = Symbol('nothing');

/** One call of one function of the program. It leaves the stack at each `await` or `yield`. */
export class Frame {
  readonly name: string;
  private line: number;
  callerLine = 0;
  private onStack = false;
  private readonly stack: CallStack;

  constructor(stack: CallStack, name: string, line: number) {
    this.stack = stack;
    this.name = name;
    this.line = line;
  }

  /** Returns its argument, so that it can stand inside an expression. So does `leave`. */
  enter(value?: unknown): unknown {
    if (this.onStack) return value;
    const { tracer, frames } = this.stack;
    this.onStack = true;
    frames.push(this);
    this.callerLine = tracer.line;
    tracer.line = this.line;
    tracer.emit({ type: 'called', name: this.name });
    return value;
  }

  leave(value?: unknown): unknown {
    if (!this.onStack) return value;
    const { tracer, frames } = this.stack;
    this.onStack = false;
    frames.pop();
    this.line = tracer.line;
    tracer.emit({ type: 'returned' });
    tracer.line = this.callerLine;
    return value;
  }
}

/** What a traced program reports as it runs. An untraced run has none. */
export class CallStack {
  readonly frames: Frame[] = [];
  readonly tracer: Tracer;
  /** The last argument of the program's latest call. */
  private lastArgument: unknown = NOTHING;

  constructor(tracer: Tracer) {
    this.tracer = tracer;
  }

  call(name: string, line: number): Frame {
    const frame = new Frame(this, name, line);
    frame.enter();
    return frame;
  }

  lines(): number[] {
    return [...this.frames.map((frame) => frame.callerLine), this.tracer.line];
  }

  step(line: number): void {
    this.tracer.stepped(line);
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

  origin(api: string, name = '', internal = true): Origin {
    return { api, name, internal, line: this.tracer.line };
  }
}
