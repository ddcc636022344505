import type { Loop } from '../loop.ts';
import { Readiness } from '../readiness.ts';
import type { Listener } from './common/listener.ts';
import type { Loopback } from './common/loopback.ts';
import type { Stream } from './common/stream.ts';
import { TcpListener } from './unix/tcp-listener.ts';
import { TcpStream } from './unix/tcp-stream.ts';
import { OverlappedListener } from './windows/overlapped-listener.ts';
import { OverlappedStream } from './windows/overlapped-stream.ts';
import { Winsock } from './windows/winsock.ts';

/** Opens the TCP handles of one run, on the profile's back end. */
export interface Network {
  openStream(): Stream;
  openListener(onConnection: (stream: Stream) => void): Listener;
}

export function openNetwork(loop: Loop, loopback: Loopback): Network {
  if (loop.switches.usesCompletionPort) {
    const winsock = new Winsock(loop, loopback);
    return {
      openStream: () => new OverlappedStream(winsock),
      openListener: (onConnection) => new OverlappedListener(winsock, onConnection),
    };
  }
  const sockets = { loop, loopback, readiness: new Readiness(loop) };
  return {
    openStream: () => new TcpStream(sockets),
    openListener: (onConnection) => new TcpListener(sockets, onConnection),
  };
}
