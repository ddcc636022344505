/**
 * `MessageChannel`. Each port is a libuv async handle, so messages arrive in the poll phase, with a
 * drain after each, and `close` in the close phase.
 */
import { type AsyncHandle, asyncHandlesOf } from '../../../libuv/async.ts';
import { nodeError } from '../../base/errors.ts';
import { expectOnce, HandleCallback } from '../../base/handles.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { describeClass } from './describe.ts';
import { createEventClasses } from './event.ts';
import { countListeners, createEventTargets, LISTENERS_CHANGED } from './event-target.ts';
import { createNodeEventTarget } from './node-event-target.ts';
import { createStructuredClone } from './structured-clone.ts';

export interface Channels {
  readonly MessageChannel: object;
  readonly MessagePort: object;
  readonly receiveMessageOnPort: (port: never) => { message: unknown } | undefined;
}

type Transfer = readonly unknown[] | { readonly transfer?: readonly unknown[] };
/** The other port's closing waits in the queue like any message. */
type Delivery = { readonly message: unknown } | 'close';

/** A port goes on to messages that arrive meanwhile, but only up to this many in one poll. */
const MESSAGES_PER_POLL = 1000;
const FROM_CHANNEL = Symbol('fromChannel');

export function createChannels(runtime: NodeRuntime): Channels {
  const { Event, MessageEvent } = runtime.use(createEventClasses);
  const { listenersOf, dispatch, defineHandler } = runtime.use(createEventTargets);
  const asyncHandles = asyncHandlesOf(runtime.loop);
  let entangle: (first: MessagePort, second: MessagePort) => void;
  let receiveMessageOnPort!: (port: MessagePort) => { message: unknown } | undefined;

  class MessagePort extends runtime.use(createNodeEventTarget) {
    #other: MessagePort | undefined;
    #receiving = false;
    #listening = false;
    readonly #inbox: Delivery[] = [];
    readonly #handle: AsyncHandle;
    readonly #onMessage = new HandleCallback(runtime, 'port message');
    readonly #onClose = new HandleCallback(runtime, 'port close');

    constructor(permit?: symbol) {
      if (permit !== FROM_CHANNEL) {
        throw nodeError(TypeError, 'ERR_CONSTRUCT_CALL_INVALID', 'Constructor cannot be called');
      }
      super();
      this.#handle = asyncHandles.open(() => this.#deliver());
      this.unref();
    }

    static {
      entangle = (first, second) => {
        first.#other = second;
        second.#other = first;
      };
      receiveMessageOnPort = (port) => port.#take();
    }

    postMessage(value: unknown, transfer: Transfer = []): void {
      const message = clone(value, 'length' in transfer ? transfer : (transfer.transfer ?? []));
      if (this.#handle.active && this.#other) this.#other.#enqueue({ message });
    }

    start(): void {
      this.#receiving = true;
      if (this.#inbox.length > 0) this.#wake();
    }

    close(listener?: unknown): void {
      if (typeof listener === 'function') this.once('close', listener);
      if (!this.#handle.active) return;
      const closed = expectOnce(this.#onClose, 'close', () => {
        this.#onMessage.withdraw();
        if (this.#other) this.#other.#enqueue('close');
        this.dispatchEvent(new Event('close'));
      });
      asyncHandles.close(this.#handle, closed);
    }

    ref(): void {
      this.#handle.referenced = true;
    }

    unref(): void {
      this.#handle.referenced = false;
    }

    hasRef(): boolean {
      return this.#handle.active && this.#handle.referenced;
    }

    /** A port receives, and keeps the process alive, while it has a `message` listener. */
    override [LISTENERS_CHANGED](): void {
      const listening = countListeners(listenersOf(this).get('message')) > 0;
      if (listening === this.#listening) return;
      this.#listening = listening;
      this.#handle.referenced = listening;
      if (listening) this.start();
      else this.#receiving = false;
    }

    #enqueue(delivery: Delivery): void {
      this.#inbox.push(delivery);
      this.#wake();
    }

    #wake(): void {
      const expected = this.#receiving && this.#handle.active && this.#inbox[0] !== 'close';
      if (expected) this.#onMessage.announce('poll');
      asyncHandles.wake(this.#handle);
    }

    #deliver(): void {
      for (let left = Math.max(MESSAGES_PER_POLL, this.#inbox.length); left > 0; left--) {
        const next = this.#receiving || this.#inbox[0] === 'close' ? this.#take() : undefined;
        if (!next) {
          this.#onMessage.withdraw();
          return;
        }
        const data = next.message;
        const event = new MessageEvent('message', { data });
        // After an exception the other messages wait for the next poll.
        if (!this.#onMessage.run(() => dispatch(this, event, data))) break;
      }
      asyncHandles.wake(this.#handle);
    }

    #take(): { message: unknown } | undefined {
      const next = this.#inbox.shift();
      if (next !== 'close') return next;
      this.close();
      return undefined;
    }
  }

  function clone(value: unknown, transfer: readonly unknown[]): unknown {
    if (transfer.some((item) => item instanceof MessagePort)) {
      runtime.unmodelled('transferring a MessagePort');
    }
    return runtime.use(createStructuredClone)(value, { transfer });
  }

  class MessageChannel {
    port1 = new MessagePort(FROM_CHANNEL);
    port2 = new MessagePort(FROM_CHANNEL);

    constructor() {
      entangle(this.port1, this.port2);
    }
  }

  defineHandler(MessagePort.prototype, 'message');
  defineHandler(MessagePort.prototype, 'messageerror');
  describeClass(MessagePort, 'MessagePort');
  describeClass(MessageChannel, 'MessageChannel');
  return { MessageChannel, MessagePort, receiveMessageOnPort };
}
