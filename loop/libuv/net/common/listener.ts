import { Handle } from '../../handle.ts';
import type { Loop } from '../../loop.ts';
import type { Endpoint } from './connection.ts';
import type { Loopback, Port } from './loopback.ts';

/** A listening socket, as both of libuv's back ends offer it. */
export abstract class Listener extends Handle {
  protected port: Port | undefined;
  private readonly loopback: Loopback;

  constructor(loop: Loop, loopback: Loopback) {
    super(loop);
    this.loopback = loopback;
  }

  /** A connection has joined those that wait. */
  protected abstract arrived(): void;

  get endpoint(): Endpoint | undefined {
    return this.port?.endpoint;
  }

  /** False if the address is in use. */
  listen(endpoint: Endpoint, ipv6Only: boolean): boolean {
    this.port = this.loopback.listen(endpoint, ipv6Only, () => this.arrived());
    this.active = this.port !== undefined;
    return this.active;
  }

  close(): void {
    if (this.port) this.loopback.stopListening(this.port);
    this.port = undefined;
    this.active = false;
  }
}
