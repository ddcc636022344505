import { Completion, CompletionLine } from '../../completion.ts';
import type { Connection } from '../common/connection.ts';
import { Listener } from '../common/listener.ts';
import { OverlappedStream } from './overlapped-stream.ts';
import type { Winsock } from './winsock.ts';

const ACCEPTS_UNDER_WAY = 32;

/** A listening socket on Windows. It keeps many accepts under way, so one poll can bring them all. */
export class OverlappedListener extends Listener {
  /** The kernel has accepted these, and libuv has yet to hear of it. */
  private readonly accepted: Connection[] = [];
  private readonly accepts: CompletionLine;
  private readonly winsock: Winsock;
  private readonly onConnection: (stream: OverlappedStream) => void;

  constructor(winsock: Winsock, onConnection: (stream: OverlappedStream) => void) {
    super(winsock.loop, winsock.loopback);
    this.winsock = winsock;
    this.onConnection = onConnection;
    this.accepts = new CompletionLine(winsock.loop, { certain: false });
  }

  override close(): void {
    const { loop } = this.winsock;
    const wasListening = this.active;
    for (const connection of this.accepted.splice(0)) {
      connection.close(this.winsock.varies('socket-close'));
    }
    this.accepts.clear();
    super.close();
    if (!wasListening) {
      loop.close(() => {});
      return;
    }
    // The loop lives until a poll has brought back the cancelled accepts.
    loop.activeRequests++;
    new Completion(loop, () => loop.activeRequests--, { silent: true }).post();
  }

  protected arrived(): void {
    const connection = this.accepted.length < ACCEPTS_UNDER_WAY && this.port?.waiting.shift();
    if (!connection) return;
    this.accepted.push(connection);
    this.accepts.add(() => this.finishAccepting());
  }

  private finishAccepting(): void {
    const connection = this.accepted.shift();
    this.arrived();
    this.onConnection(new OverlappedStream(this.winsock, connection));
  }
}
