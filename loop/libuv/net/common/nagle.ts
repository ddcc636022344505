/**
 * Nagle's algorithm: a small write is held back while an earlier one has not been acknowledged.
 *
 * On loopback the acknowledgement is usually instant, but Linux delays it in two cases. A receiver
 * that has been replying promptly waits up to 40 ms, to send it along with its next reply. And
 * after the first few packets, a receiver acknowledges only when its program reads.
 */
import { type Instant, later, type StateSource, type StateWriter } from '../../../core/choices.ts';
import type { Loop } from '../../loop.ts';
import { TimerHandle } from '../../timers.ts';

const ACK_DELAY_MS = 40;
const QUICK_ACKS = 16;
/** A write of a whole segment never waits. */
const SEGMENT_BYTES = 32_768;

/** The sending half of one end of a connection. */
export class Nagle implements StateSource {
  peer: Nagle | undefined;
  private enabled = true;
  private readonly held: Uint8Array[] = [];
  private heldBytes = 0;
  /** When we last sent, unless the peer has answered since. */
  private sentAt: Instant | undefined;
  private lastAnswer: { readonly askedAt: Instant; readonly answeredAt: Instant } | undefined;
  private segmentsSent = 0;
  private unread = false;
  private closed = false;
  /** Names this socket to the search, apart from every real descriptor. */
  private readonly id: number;
  private readonly ackTimer: TimerHandle;
  private readonly loop: Loop;
  private readonly transmit: (bytes: Uint8Array) => void;

  constructor(loop: Loop, id: number, transmit: (bytes: Uint8Array) => void) {
    this.loop = loop;
    this.transmit = transmit;
    this.id = -id;
    loop.observer.stateSources.push(this);
    // The kernel's timer borrows libuv's heap, so that poll sleeps no longer than until it fires.
    this.ackTimer = new TimerHandle(loop, () => {
      loop.choices.entered('descriptor', this.id);
      this.touch();
      this.flush();
    });
    this.ackTimer.referenced = false;
  }

  /** Tells the search that the connection is being used. Its two ends count as one thing. */
  touch(): void {
    const { peer } = this;
    this.loop.choices.touches?.touch(peer && peer.id < this.id ? peer : this);
  }

  setEnabled(enabled: boolean): void {
    // Until this end has sent something, the other cannot tell.
    if (this.segmentsSent > 0) this.touch();
    this.enabled = enabled;
    if (!enabled) this.flush();
  }

  send(bytes: Uint8Array): void {
    this.held.push(bytes);
    this.heldBytes += bytes.length;
    const mayWait = this.enabled && this.heldBytes < SEGMENT_BYTES;
    // Time lost here can make an answer late, or an acknowledgement overdue.
    const isAnswer = this.peer?.enabled && this.peer.sentAt;
    if (isAnswer || (mayWait && this.sentAt)) this.loop.choices.now('socket-write');
    const until = mayWait ? this.ackDue() : undefined;
    if (!until) this.flush();
    else {
      this.loop.observer.writeHeld(this.id, this.heldBytes);
      if (!this.ackTimer.active) this.loop.timers.startAt(this.ackTimer, until);
    }
  }

  close(): void {
    this.closed = true;
  }

  /** The moments that a later write of ours will be compared with. */
  writeState(writer: StateWriter): void {
    if (!this.enabled || this.closed) return;
    const answer = this.peer?.lastAnswer;
    writer.value(`${Boolean(this.sentAt)}.${Boolean(answer)}`);
    for (const moment of [this.sentAt, answer?.askedAt, answer?.answeredAt]) {
      if (moment) writer.instant(moment);
    }
  }

  /** The peer's program has read all that we sent. */
  wasRead(): void {
    this.unread = false;
    if (this.held.length > 0 && !this.peerAnswersPromptly()) this.flush();
  }

  flush(): void {
    const { peer, loop } = this;
    if (this.held.length === 0 || !peer) return;
    // Once an acknowledgement has had to go without a reply, the peer stops delaying them.
    if (this.enabled && this.sentAt && peer.lastAnswer && !this.ackDue())
      peer.lastAnswer = undefined;
    if (this.ackTimer.active) {
      loop.observer.kernelTimerChanges();
      loop.timers.stop(this.ackTimer);
    }
    for (const bytes of this.held.splice(0)) this.transmit(bytes);
    this.heldBytes = 0;
    this.segmentsSent++;
    this.unread = true;
    this.sentAt = loop.choices.now();
    if (!peer.sentAt) return;
    this.lastAnswer = { askedAt: peer.sentAt, answeredAt: this.sentAt };
    peer.sentAt = undefined;
    peer.flush();
  }

  /** Undefined if what we sent last has been acknowledged. */
  private ackDue(): Instant | undefined {
    const { sentAt, loop } = this;
    if (!sentAt) return undefined;
    const waitsForRead = this.segmentsSent > QUICK_ACKS && this.unread;
    if (!waitsForRead && !this.peerAnswersPromptly()) return undefined;
    const due = later(sentAt, ACK_DELAY_MS);
    return loop.choices.isBefore(loop.choices.now(), due) ? due : undefined;
  }

  private peerAnswersPromptly(): boolean {
    const answer = this.peer?.lastAnswer;
    if (!answer) return false;
    return this.loop.choices.isBefore(answer.answeredAt, later(answer.askedAt, ACK_DELAY_MS));
  }
}
