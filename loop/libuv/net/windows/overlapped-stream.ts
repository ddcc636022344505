/**
 * A connected socket on Windows. While it is reading it keeps a read of no bytes under way, whose
 * end says that there is something to fetch. It cannot close until each request has come back.
 */
import { Completion } from '../../completion.ts';
import { READABLE } from '../../readiness.ts';
import type { Connection, Endpoint, SocketError } from '../common/connection.ts';
import { type Done, type Reader, Stream } from '../common/stream.ts';
import type { Winsock } from './winsock.ts';

export class OverlappedStream extends Stream {
  private requestsUnderWay = 0;
  private isReadUnderWay = false;
  /** The read and the write that the kernel has not finished. */
  private unfinishedRead: Completion | undefined;
  private unfinishedWrite: Completion | undefined;
  private writeError: SocketError | undefined;
  private isSending = false;
  /** Set while a write is calling back. */
  private afterWrite: Completion[] | undefined;
  private closed: (() => void) | undefined;
  private readonly winsock: Winsock;

  constructor(winsock: Winsock, accepted?: Connection) {
    super(winsock.loop);
    this.winsock = winsock;
    if (accepted) this.attach(accepted);
  }

  connect(target: Endpoint, done: Done): void {
    const connection = this.winsock.loopback.connect(target);
    this.attach(connection);
    const [error, finish] = [connection.takeError(), this.request(done)];
    this.begin(() => finish(this.closing ? 'ECANCELED' : error)).post();
  }

  /** Stopping leaves the read under way, so there may be one already. */
  override startReading(reader: Reader): void {
    super.startReading(reader);
    this.beginRead();
  }

  /** Node asks for this only when its last write has called back. */
  shutDown(done: Done): boolean {
    const { connection } = this;
    if (!this.writable || !connection) return false;
    this.writable = false;
    const finish = this.request(done);
    const shutdown = this.begin(() => finish(this.closing ? 'ECANCELED' : connection.shutDown()));
    if (this.loop.switches.shutdownRunsIn === 'close') this.loop.close(() => shutdown.process());
    else if (this.afterWrite) this.afterWrite.push(shutdown);
    else shutdown.skipPort();
    return true;
  }

  close(closed: () => void, reset = false): void {
    this.closing = true;
    this.writable = false;
    this.stopReading();
    const cancels = this.unfinishedRead !== undefined || this.unfinishedWrite !== undefined;
    this.finishRead();
    this.finishWrite('ECANCELED');
    this.connection?.close(reset || (cancels && this.winsock.varies('socket-close')));
    // A closing handle keeps the loop alive, as a request does.
    const finish = this.request(closed);
    this.closed = () => finish(undefined);
    this.closeIfIdle();
  }

  protected changed(): void {
    const { connection } = this;
    if (!connection) return;
    if (connection.events & READABLE) this.finishRead();
    this.continueWriting(connection);
  }

  /** Winsock has no broken pipe: it calls such a connection reset, or aborted. */
  protected override send(connection: Connection, bytes: Uint8Array): number | SocketError {
    this.isSending = true;
    const sent = connection.send(bytes);
    this.isSending = false;
    if (typeof sent === 'number') return sent;
    return this.winsock.varies('broken-write') ? 'ECONNABORTED' : 'ECONNRESET';
  }

  protected waitForRoom(): void {
    this.unfinishedWrite = this.begin(() => this.reportWrite());
    // The part that was sent may have earned a reset.
    this.changed();
  }

  /** A shutdown that the callback asks for follows at once, with no turn in the pending queue. */
  private reportWrite(): void {
    const { writing, writeError } = this;
    this.writing = undefined;
    this.afterWrite = [];
    writing?.done(writeError === 'ECONNABORTED' ? 'ECANCELED' : writeError);
    const [shutdown] = this.afterWrite;
    this.afterWrite = undefined;
    shutdown?.process();
  }

  private beginRead(): void {
    const { connection } = this;
    if (this.isReadUnderWay || !this.reader || !connection) return;
    this.isReadUnderWay = true;
    const read = this.begin(() => {
      this.isReadUnderWay = false;
      this.read(connection);
      this.beginRead();
    });
    if (!(connection.events & READABLE)) this.unfinishedRead = read;
    else if (this.winsock.varies('socket-read')) read.post();
    else read.skipPort();
  }

  private finishRead(): void {
    this.unfinishedRead?.post();
    this.unfinishedRead = undefined;
  }

  /** The kernel holds the rest of the write, and sends it on without the loop. */
  private continueWriting(connection: Connection): void {
    const { writing } = this;
    if (!writing || !this.unfinishedWrite || this.isSending) return;
    const sent = this.send(connection, writing.rest);
    if (typeof sent === 'string') this.finishWrite(sent);
    else if (sent === writing.rest.length) this.finishWrite(undefined);
    else {
      writing.rest = writing.rest.subarray(sent);
      if (sent > 0) this.continueWriting(connection);
    }
  }

  private finishWrite(error: SocketError | undefined): void {
    if (!this.unfinishedWrite) return;
    this.writeError = error;
    this.unfinishedWrite.post();
    this.unfinishedWrite = undefined;
  }

  private begin(process: () => void): Completion {
    this.requestsUnderWay++;
    return new Completion(this.loop, () => {
      process();
      this.requestsUnderWay--;
      this.closeIfIdle();
    });
  }

  private closeIfIdle(): void {
    if (this.closed && this.requestsUnderWay === 0) this.loop.close(this.closed);
  }
}
