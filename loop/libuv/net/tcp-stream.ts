/**
 * A connected socket. Nothing here blocks or uses the pool: a call does what the kernel allows at
 * once, and poll says when more is possible.
 */
import { Handle } from '../handle.ts';
import { FAILED, HUNG_UP, type Interest, READABLE, WRITABLE } from '../readiness.ts';
import type { Connection, Endpoint, SocketError } from './connection.ts';
import type { Network } from './network.ts';

export type Done = (error: SocketError | undefined) => void;
export type Reader = (result: Uint8Array | SocketError | 'EOF') => void;

const READ_SIZE = 64 * 1024;
/** So that one busy socket cannot starve the loop. */
const READS_PER_POLL = 32;

export class TcpStream extends Handle {
  connection: Connection | undefined;
  private reader: Reader | undefined;
  private connecting: Done | undefined;
  /** Node's streams hand over one write at a time. */
  private writing: { rest: Uint8Array; readonly size: number; readonly done: Done } | undefined;
  private shuttingDown: Done | undefined;
  private writable = true;
  private closing = false;
  private noDelay = false;
  private readonly interest: Interest;
  private readonly network: Network;

  constructor(network: Network, accepted?: Connection) {
    super(network.loop);
    this.network = network;
    this.interest = network.readiness.watch(
      () => this.connection?.events ?? 0,
      (events) => this.handle(events),
    );
    if (accepted) this.attach(accepted);
  }

  /** The whole size of the write that is waiting for room, if one is. */
  get blockedWriteSize(): number {
    return this.writing?.size ?? 0;
  }

  /** Even on loopback the outcome, good or bad, is left for poll to find. */
  connect(target: Endpoint, done: Done): void {
    this.attach(this.network.loopback.connect(target));
    this.connecting = this.request(done);
    this.network.readiness.start(this.interest, WRITABLE);
  }

  setNoDelay(noDelay: boolean): void {
    this.noDelay = noDelay;
    this.connection?.nagle.setEnabled(!noDelay);
  }

  startReading(reader: Reader): void {
    this.reader = reader;
    this.active = true;
    this.network.readiness.start(this.interest, READABLE);
  }

  /** A socket that is not reading does not keep the loop alive. */
  stopReading(): void {
    this.reader = undefined;
    this.active = false;
    this.network.readiness.stop(this.interest, READABLE);
  }

  /** `done` is called only for a write that has to wait for room in the kernel's buffer. */
  write(bytes: Uint8Array, done: Done): 'written' | 'waiting' | SocketError {
    const sent = this.writable && this.connection ? this.connection.send(bytes) : 'EPIPE';
    if (typeof sent === 'string') return sent;
    if (sent === bytes.length) return 'written';
    this.writing = { rest: bytes.subarray(sent), size: bytes.length, done: this.request(done) };
    this.network.readiness.start(this.interest, WRITABLE);
    return 'waiting';
  }

  /** Ends the writing half, in the pending phase. False if there is none to end. */
  shutDown(done: Done): boolean {
    if (!this.writable || !this.connection) return false;
    const { loop, readiness, switches } = this.network;
    this.writable = false;
    this.shuttingDown = this.request(done);
    if (switches.shutdownWaitsForPoll) readiness.start(this.interest, WRITABLE);
    else if (!this.writing) loop.defer(() => this.handle(WRITABLE));
    return true;
  }

  /** The descriptor closes now. Unfinished requests are cancelled in the close phase. */
  close(closed: () => void, reset = false): void {
    this.closing = true;
    this.writable = false;
    this.stopReading();
    this.network.readiness.stop(this.interest, WRITABLE);
    this.connection?.close(reset);
    this.network.loop.close(() => {
      this.connecting?.('ECANCELED');
      this.writing?.done('ECANCELED');
      this.shuttingDown?.('ECANCELED');
      closed();
    });
  }

  private handle(events: number): void {
    const { connection } = this;
    if (this.closing || !connection) return;
    if (this.connecting) this.finishConnecting(connection, this.connecting);
    else this.transfer(connection, events);
  }

  private transfer(connection: Connection, events: number): void {
    if (events & (READABLE | FAILED | HUNG_UP)) this.read(connection, (events & HUNG_UP) !== 0);
    if (this.closing || !(events & (WRITABLE | FAILED | HUNG_UP))) return;
    this.continueWriting(connection);
    if (!this.writing && !this.closing) this.finishShuttingDown(connection);
  }

  private finishConnecting(connection: Connection, done: Done): void {
    this.connecting = undefined;
    this.network.readiness.stop(this.interest, WRITABLE);
    done(connection.takeError());
  }

  /** A read that does not fill its buffer is the last of this poll, so the end comes in the next. */
  private read(connection: Connection, hungUp: boolean): void {
    for (let reads = 0; reads < READS_PER_POLL && this.reader; reads++) {
      const result = connection.receive(READ_SIZE);
      if (typeof result === 'string') this.endReading(result);
      if (typeof result !== 'object') return;
      this.reader(result);
      if (result.length === READ_SIZE) continue;
      if (hungUp && this.network.switches.hangUpEndsReadAtOnce) this.endReading('EOF');
      return;
    }
  }

  private endReading(reason: SocketError | 'EOF'): void {
    const { reader } = this;
    if (reason !== 'EOF') this.writable = false;
    this.stopReading();
    reader?.(reason);
  }

  private continueWriting(connection: Connection): void {
    const { writing } = this;
    if (!writing) return;
    const sent = connection.send(writing.rest);
    if (typeof sent === 'number' && sent < writing.rest.length) {
      writing.rest = writing.rest.subarray(sent);
      return;
    }
    this.writing = undefined;
    writing.done(typeof sent === 'string' ? sent : undefined);
  }

  private finishShuttingDown(connection: Connection): void {
    const done = this.shuttingDown;
    this.shuttingDown = undefined;
    this.network.readiness.stop(this.interest, WRITABLE);
    done?.(connection.shutDown());
  }

  private attach(connection: Connection): void {
    this.connection = connection;
    connection.nagle.setEnabled(!this.noDelay);
    connection.onChange = () => this.network.readiness.wake(this.interest);
  }

  /** A request keeps the loop alive until it calls back, even on an unref'd handle. */
  private request(done: Done): Done {
    const { loop } = this.network;
    loop.activeRequests++;
    return (error) => {
      loop.activeRequests--;
      done(error);
    };
  }
}
