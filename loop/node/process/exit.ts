import { Halt, type Stop } from '../../core/halt.ts';
import { rethrowHalt } from '../base/errors.ts';
import type { Output } from '../base/output.ts';
import type { NodeRuntime } from '../base/runtime.ts';

const UNSETTLED_AWAIT = 13;
const CUT_OFF = 'how much of it a pipe has taken when the process exits';

interface ExitHost extends Pick<NodeRuntime, 'profile' | 'tracer' | 'print' | 'unseen'> {
  readonly output: Output;
  readonly entries: { enter(body: () => void): boolean };
  emit(event: 'exit', code: number): boolean;
}

/** The ways in which a process ends. */
export class Exit {
  /** `process.exitCode`. */
  code: number | undefined;
  /** Set once `exit` has been emitted. No tick is queued after that. */
  exiting = false;
  halted: Halt | undefined;
  /** What the operating system is told; null if we stopped the run. */
  status: number | null = null;
  private readonly node: ExitHost;

  constructor(node: ExitHost) {
    this.node = node;
  }

  /** Nothing is left for the loop to do. Promise jobs of `exit` listeners still run; ticks do not. */
  naturally(awaitIsUnsettled: boolean): never {
    const { entries, profile } = this.node;
    const requested = this.code;
    const { exitHearsOfUnsettledAwait } = profile.runtime;
    if (awaitIsUnsettled && !exitHearsOfUnsettledAwait) this.code ??= UNSETTLED_AWAIT;
    else if (awaitIsUnsettled && !requested) {
      this.code = UNSETTLED_AWAIT;
      this.node.print('stderr', 'Warning: Detected unsettled top-level await\n');
    }
    const announced = exitHearsOfUnsettledAwait ? this.code : requested;
    this.exiting = true;
    entries.enter(() => this.node.emit('exit', announced ?? 0));
    this.terminate(this.code ?? 0);
  }

  /** `process.exit()`: the listeners run, and nothing else. */
  onRequest(): never {
    this.node.tracer?.emit({ type: 'exitRequested' });
    this.leavesEarly();
    this.announce(this.code ?? 0);
    this.terminate(this.code ?? 0);
  }

  /** Node does not wait for a pipe's reader when it is told to exit, or crashes. */
  leavesEarly(line?: number): void {
    if (this.node.output.overflowsPipe) this.node.unseen(CUT_OFF, line);
  }

  /** An `exit` listener that throws during a crash is ignored. */
  announceCrash(code: number): void {
    if (!this.exiting) this.code = code;
    try {
      this.announce(code);
    } catch (error) {
      rethrowHalt(error);
    }
  }

  terminate(code: number): never {
    if (this.halted) throw this.halted;
    this.status = this.node.profile.platform === 'win32' ? code >>> 0 : code & 0xff;
    this.node.tracer?.unwound('exit');
    this.node.tracer?.emit({ type: 'exited', code: this.status });
    this.node.tracer?.close();
    this.halted = new Halt();
    throw this.halted;
  }

  stop(stop: Stop): never {
    this.node.tracer?.close();
    this.halted ??= new Halt(stop);
    throw this.halted;
  }

  private announce(code: number): void {
    if (this.exiting) return;
    this.exiting = true;
    this.node.emit('exit', code);
  }
}
