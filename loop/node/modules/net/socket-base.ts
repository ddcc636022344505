/** What a socket tells about itself, and the settings that need no traffic. */

import type { Endpoint } from '../../../libuv/net/common/connection.ts';
import { validateFunction } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { own, trackedBase } from '../../base/tracked.ts';
import { withUnmodelled } from '../../base/unmodelled.ts';
import { createStream } from '../stream/stream.ts';
import type { Duplex, DuplexOptions } from '../stream/types.ts';
import { IdleTimeout, validateTimeout } from './idle-timeout.ts';
import type { SocketHandle } from './socket-handle.ts';

export interface SocketBase extends Duplex {
  connecting: boolean;
  timeout?: number;
  _handle: SocketHandle | null;
  /** Call on any activity, so that the idle timeout starts again. */
  _unrefTimer(): void;
  setTimeout(ms: number, listener?: () => void): this;
  setNoDelay(noDelay?: boolean): this;
  ref(): this;
  unref(): this;
  destroySoon(): void;
}

export function createSocketBase(runtime: NodeRuntime): new (options: DuplexOptions) => SocketBase {
  class Base extends trackedBase(runtime, runtime.use(createStream).Duplex) {
    connecting = false;
    declare timeout?: number;
    #handle: SocketHandle | null = null;
    /** Kept after the connection closes, so that `bytesRead` and `bytesWritten` still work. */
    #lastHandle: SocketHandle | undefined;
    /**
     * The peer's address, cached on first use. As in Node, it is known after a close only if it was
     * read before.
     */
    #remote: Endpoint | undefined;
    #noDelay = false;
    readonly #idle = new IdleTimeout(runtime, () => this.emit('timeout'));

    get _handle(): SocketHandle | null {
      return this.#handle;
    }
    set _handle(handle: SocketHandle | null) {
      this.#handle = handle;
      if (!handle) this.#idle.set(0);
      else {
        this.#lastHandle = handle;
        handle.stream.setNoDelay(this.#noDelay);
        this.#remote = undefined;
      }
    }

    get pending(): boolean {
      return !this.#handle || this.connecting;
    }
    get readyState(): string {
      if (this.connecting) return 'opening';
      if (this.readable) return this.writable ? 'open' : 'readOnly';
      return this.writable ? 'writeOnly' : 'closed';
    }
    get bytesRead(): number {
      return this.#lastHandle?.bytesRead ?? 0;
    }
    get bytesWritten(): number {
      const blocked = this.#handle?.stream.blockedWriteSize ?? 0;
      return (this.#lastHandle?.bytesWritten ?? 0) + Math.max(0, this.writableLength - blocked);
    }
    get bufferSize(): number | undefined {
      return this.#handle ? this.writableLength : undefined;
    }
    get remoteAddress(): string | undefined {
      return this.#peer()?.address;
    }
    get remoteFamily(): string | undefined {
      return this.#peer()?.family;
    }
    get remotePort(): number | undefined {
      return this.#peer()?.port;
    }
    get localAddress(): string | undefined {
      return this.address().address;
    }
    get localFamily(): string | undefined {
      return this.address().family;
    }
    get localPort(): number | undefined {
      return this.address().port;
    }

    address(): Partial<Endpoint> {
      return { ...this.#handle?.stream.connection?.local };
    }

    _unrefTimer(): void {
      this.#idle.restart();
    }

    setTimeout(ms: number, listener?: () => void): this {
      if (this.destroyed) return this;
      this.timeout = ms;
      validateTimeout(ms, 'msecs');
      this.#idle.set(ms);
      if (listener === undefined) return this;
      validateFunction(listener, 'callback');
      return ms === 0 ? this.off('timeout', listener) : this.once('timeout', listener);
    }

    setNoDelay(noDelay = true): this {
      this.#noDelay = Boolean(noDelay);
      this.#handle?.stream.setNoDelay(this.#noDelay);
      return this;
    }

    /** The kernel's probes are for peers that vanish, which none does on loopback. */
    setKeepAlive(): this {
      return this;
    }

    ref(): this {
      return this.#setReferenced(true);
    }

    unref(): this {
      return this.#setReferenced(false);
    }

    destroySoon(): void {
      if (this.writable) this.end();
      if (this.writableFinished) this.destroy();
      else
        this.once(
          'finish',
          own(() => this.destroy()),
        );
    }

    #setReferenced(referenced: boolean): this {
      if (!this.#handle)
        return this.once(
          'connect',
          own(() => this.#setReferenced(referenced)),
        );
      this.#handle.stream.referenced = referenced;
      return this;
    }

    #peer(): Endpoint | undefined {
      if (!this.connecting) this.#remote ??= this.#handle?.stream.connection?.remote;
      return this.#remote;
    }
  }
  withUnmodelled(runtime, 'socket', Base.prototype, ['setTypeOfService', 'getTypeOfService']);
  return Base;
}
