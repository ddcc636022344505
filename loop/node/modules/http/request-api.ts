import type { NetSocket } from '../net/socket.ts';
import type { Incoming } from './incoming.ts';
import type { Outgoing } from './outgoing.ts';

/** A client's request, as its agent and its connection see it. */
export interface Request extends Outgoing {
  readonly method: string;
  readonly timeout: number | undefined;
  readonly aborted: boolean;
  res: Incoming | null;
  reusedSocket: boolean;
  /** Whether the response has been read to its end. */
  _ended: boolean;
  readonly _timesOut: boolean;
  _stopTimeout(): void;
  onSocket(socket: NetSocket): void;
}
