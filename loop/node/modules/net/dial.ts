/** From `socket.connect()` to a connection: the name is looked up, then each address is tried. */
import type { Endpoint } from '../../../libuv/net/common/connection.ts';
import type { CodedError } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { isIP, loopbackEndpoint, socketError, type Target, toPort } from './addresses.ts';
import { type Address, createDns, type Dns, type Found, forSocket } from './dns.ts';
import type { SocketBase } from './socket-base.ts';
import type { SocketHandle } from './socket-handle.ts';

export interface DialOptions extends Target {
  readonly family?: number;
  readonly autoSelectFamily?: boolean;
  readonly lookup?: Dns['lookup'];
}

export interface Caller {
  readonly socket: SocketBase;
  /** The first attempt uses the socket's own handle, and each later one needs a new one. */
  handleFor(attempt: number): SocketHandle | undefined;
  connected(): void;
}

export function createDialDefaults({ profile }: NodeRuntime): { autoSelectFamily: boolean } {
  return { autoSelectFamily: profile.network.triesEveryAddress };
}

export function dial(runtime: NodeRuntime, caller: Caller, options: DialOptions): void {
  const { socket } = caller;
  const { triesEveryAddress } = runtime.profile.network;
  const port = toPort(options.port, 'Port');
  const host = options.host || 'localhost';
  const failures: CodedError[] = [];

  function attempt(targets: readonly Endpoint[]): void {
    const target = targets[failures.length];
    if (!socket.connecting || !target) return;
    const described = [target.address, port, isIP(target.address)];
    if (triesEveryAddress) socket.emit('connectionAttempt', ...described);
    caller.handleFor(failures.length)?.connect(target, (code) => {
      if (socket.destroyed) return;
      if (!code) return caller.connected();
      const error = socketError(code, 'connect', target);
      const isLast = failures.push(error) === targets.length;
      if (isLast) socket.connecting = false;
      if (triesEveryAddress) socket.emit('connectionAttemptFailed', ...described, error);
      if (isLast) socket.destroy(targets.length === 1 ? error : allFailed(failures));
      else attempt(targets);
    });
  }

  if (isIP(host)) {
    const target = loopbackEndpoint(runtime, host, port);
    runtime.defer(() => attempt([target]), 'socket.connect');
    return;
  }

  const { family, autoSelectFamily = runtime.use(createDialDefaults).autoSelectFamily } = options;
  const all = triesEveryAddress && autoSelectFamily && family !== 4 && family !== 6;
  const onLookup: Found = (error, found, foundFamily) => {
    if (all && !socket.connecting) return;
    const addresses = Array.isArray(found) ? found : [{ address: found, family: foundFamily }];
    for (const each of addresses) socket.emit('lookup', error, each.address, each.family, host);
    if (!socket.connecting) return;
    if (error) return runtime.defer(() => socket.destroy(error), 'socket.connect');
    if (all !== Array.isArray(found)) runtime.unmodelled('a lookup that ignores its `all` option');
    socket._unrefTimer();
    const inTurn = alternateFamilies(addresses as Address[]);
    attempt(inTurn.map(({ address }) => loopbackEndpoint(runtime, address, port)));
  };
  (options.lookup ?? runtime.use(createDns).lookup)(
    host,
    { family, ...(all && { all }) },
    forSocket(onLookup),
  );
}

function alternateFamilies(addresses: readonly Address[]): Address[] {
  const rank = (one: Address, index: number): number =>
    2 * addresses.slice(0, index).filter((other) => other.family === one.family).length +
    Number(one.family !== addresses[0]?.family);
  const ranks = new Map(addresses.map((address, index) => [address, rank(address, index)]));
  return addresses.toSorted((a, b) => Number(ranks.get(a)) - Number(ranks.get(b)));
}

function allFailed(failures: readonly CodedError[]): Error {
  return Object.assign(new AggregateError(failures), { code: failures[0]?.code });
}
