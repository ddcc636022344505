import type { Endpoint, SocketError } from '../../../libuv/net/common/connection.ts';
import { isOnLoopback } from '../../../libuv/net/common/loopback.ts';
import type { Callback } from '../../base/callback.ts';
import { type CodedError, nodeError } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { inspect } from '../../printing/inspect.ts';

const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;
const IPV4 = new RegExp(`^${OCTET}(?:\\.${OCTET}){3}$`);

/** Linux's numbers. */
const ERRNO: Record<SocketError, number> = {
  EADDRINUSE: -98,
  ECANCELED: -125,
  ECONNABORTED: -103,
  ECONNREFUSED: -111,
  ECONNRESET: -104,
  ENOTCONN: -107,
  EPIPE: -32,
};

export function isIP(text: unknown): 0 | 4 | 6 {
  if (IPV4.test(String(text))) return 4;
  const [, address] = /^([\da-f:.]+)(?:%[\w.:-]+)?$/i.exec(String(text)) ?? [];
  return address && URL.canParse(`http://[${address}]`) ? 6 : 0;
}

/** Any other machine is beyond the model. */
export function loopbackEndpoint(runtime: NodeRuntime, address: string, port: number): Endpoint {
  if (!isOnLoopback(address)) runtime.unmodelled(`the network beyond loopback (${address})`);
  return { address, family: isIP(address) === 6 ? 'IPv6' : 'IPv4', port };
}

export function socketError(code: SocketError, syscall: string, target?: Endpoint): CodedError {
  const fields = { errno: ERRNO[code], code, syscall };
  if (!target) return Object.assign(new Error(`${syscall} ${code}`), fields);
  const { address, port } = target;
  return Object.assign(new Error(`${syscall} ${code} ${address}:${port}`), fields, {
    address,
    port,
  });
}

export function addressInUse({ address, port }: Endpoint): CodedError {
  const error = new Error(`listen EADDRINUSE: address already in use ${address}:${port}`);
  const code = 'EADDRINUSE';
  return Object.assign(error, { code, errno: ERRNO[code], syscall: 'listen', address, port });
}

export function toPort(port: unknown, name: string): number {
  const number = typeof port === 'string' && port.trim() !== '' ? Number(port) : port;
  if (typeof number === 'number' && number === (number & 0xffff)) return number;
  const message = `${name} should be >= 0 and < 65536. Received type ${typeof port} (${inspect(port)}).`;
  throw nodeError(RangeError, 'ERR_SOCKET_BAD_PORT', message);
}

export interface Target {
  readonly port?: unknown;
  readonly host?: string;
  readonly path?: string | null;
}

/** `listen` and `connect` take options, a path, or a port and a host; and last a listener. */
export function readTarget<Options extends Target>(
  runtime: NodeRuntime,
  args: readonly unknown[],
): [Options, Callback | undefined] {
  const [first, second] = args;
  const last = args.at(-1);
  let options: Target = { port: typeof first === 'function' ? undefined : first };
  if (typeof first === 'object' && first !== null) options = first;
  else if (typeof first === 'string' && !(Number(first) >= 0)) options = { path: first };
  else if (typeof second === 'string') options = { port: first, host: second };
  if (options.path) runtime.unmodelled('Unix sockets and named pipes');
  return [options as Options, typeof last === 'function' ? (last as Callback) : undefined];
}

/** Stops the run at an option that would change what happens, and that the model lacks. */
export function refuseOptions(
  runtime: NodeRuntime,
  owner: string,
  options: object,
  names: readonly string[],
): void {
  const used = names.find((name) => Reflect.get(options, name) || Reflect.get(options, name) === 0);
  if (used) runtime.unmodelled(`the ${used} option of ${owner}`);
}
