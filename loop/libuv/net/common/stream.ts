/**
 * A connected socket, as both of libuv's back ends offer it. Nothing here blocks or uses the pool:
 * a call does what the kernel allows at once, and poll brings the rest.
 */
import { Handle } from '../../handle.ts';
import type { Loop } from '../../loop.ts';
import type { Connection, Endpoint, SocketError } from './connection.ts';

export type Done = (error: SocketError | undefined) => void;
export type Reader = (result: Uint8Array | SocketError | 'EOF') => void;

const READ_SIZE = 64 * 1024;
/** So that one busy socket cannot starve the loop. */
const READS_PER_POLL = 32;

export abstract class Stream extends Handle {
  connection: Connection | undefined;
  protected reader: Reader | undefined;
  /** Node's streams hand over one write at a time. */
  protected writing: { rest: Uint8Array; readonly size: number; readonly done: Done } | undefined;
  protected writable = true;
  protected closing = false;
  protected readonly loop: Loop;
  private noDelay = false;

  constructor(loop: Loop) {
    super(loop);
    this.loop = loop;
  }

  /** Even on loopback the outcome, good or bad, is left for poll to find. */
  abstract connect(target: Endpoint, done: Done): void;
  /** Ends the writing half. False if there is none to end. */
  abstract shutDown(done: Done): boolean;
  /** Unfinished requests are cancelled, and call back before `closed` does. */
  abstract close(closed: () => void, reset?: boolean): void;
  /** Something has happened to the connection. */
  protected abstract changed(): void;
  protected abstract waitForRoom(): void;

  /** The whole size of the write that is waiting for room, if one is. */
  get blockedWriteSize(): number {
    return this.writing?.size ?? 0;
  }

  setNoDelay(noDelay: boolean): void {
    this.noDelay = noDelay;
    this.connection?.nagle.setEnabled(!noDelay);
  }

  startReading(reader: Reader): void {
    this.reader = reader;
    this.active = true;
  }

  /** A socket that is not reading does not keep the loop alive. */
  stopReading(): void {
    this.reader = undefined;
    this.active = false;
  }

  /** `done` is called only for a write that has to wait for room in the kernel's buffer. */
  write(bytes: Uint8Array, done: Done): 'written' | 'waiting' | SocketError {
    const sent = this.writable && this.connection ? this.send(this.connection, bytes) : 'EPIPE';
    if (typeof sent === 'string') return sent;
    if (sent === bytes.length) return 'written';
    this.writing = { rest: bytes.subarray(sent), size: bytes.length, done: this.request(done) };
    this.waitForRoom();
    return 'waiting';
  }

  protected send(connection: Connection, bytes: Uint8Array): number | SocketError {
    return connection.send(bytes);
  }

  /**
   * Reads what has arrived. Says whether it stopped at a short read, which means that none is left.
   */
  protected read(connection: Connection): boolean {
    for (let reads = 0; reads < READS_PER_POLL && this.reader; reads++) {
      const result = connection.receive(READ_SIZE);
      if (typeof result === 'string') this.endReading(result);
      if (typeof result !== 'object') return false;
      this.reader(result);
      if (result.length < READ_SIZE) return true;
    }
    return false;
  }

  protected endReading(reason: SocketError | 'EOF'): void {
    const { reader } = this;
    if (reason !== 'EOF') this.writable = false;
    this.stopReading();
    reader?.(reason);
  }

  protected attach(connection: Connection): void {
    this.connection = connection;
    connection.nagle.setEnabled(!this.noDelay);
    connection.onChange = () => this.changed();
  }

  /** A request keeps the loop alive until it calls back, even on an unref'd handle. */
  protected request(done: Done): Done {
    this.loop.activeRequests++;
    return (error) => {
      this.loop.activeRequests--;
      done(error);
    };
  }
}
