import { Handle } from '../handle.ts';
import { type Interest, READABLE } from '../readiness.ts';
import type { Endpoint } from './connection.ts';
import type { Port } from './loopback.ts';
import type { Network } from './network.ts';
import { TcpStream } from './tcp-stream.ts';

/** A listening socket. Poll reports it as readable while a connection waits to be accepted. */
export class TcpListener extends Handle {
  private port: Port | undefined;
  private readonly interest: Interest;
  private readonly network: Network;
  private readonly onConnection: (stream: TcpStream) => void;

  constructor(network: Network, onConnection: (stream: TcpStream) => void) {
    super(network.loop);
    this.network = network;
    this.onConnection = onConnection;
    this.interest = network.readiness.watch(
      () => (this.port?.waiting.length ? READABLE : 0),
      () => this.accept(),
    );
  }

  get endpoint(): Endpoint | undefined {
    return this.port?.endpoint;
  }

  /** False if the address is in use. */
  listen(endpoint: Endpoint, ipv6Only: boolean): boolean {
    const { loopback, readiness } = this.network;
    this.port = loopback.listen(endpoint, ipv6Only, () => readiness.wake(this.interest));
    this.active = this.port !== undefined;
    if (this.active) readiness.start(this.interest, READABLE);
    return this.active;
  }

  close(): void {
    this.network.readiness.stop(this.interest, READABLE);
    if (this.port) this.network.loopback.stopListening(this.port);
    this.port = undefined;
    this.active = false;
    // Node asks for no callback, but the closing handle still gives the loop one more turn.
    this.network.loop.close(() => {});
  }

  private accept(): void {
    do {
      const connection = this.port?.waiting.shift();
      if (!connection) return;
      this.onConnection(new TcpStream(this.network, connection));
    } while (!this.network.switches.acceptsOnePerPoll);
  }
}
