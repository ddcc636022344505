import type { NodeRuntime } from '../../base/runtime.ts';
import { withUnmodelled } from '../../base/unmodelled.ts';
import { isIP, readTarget, type Target } from './addresses.ts';
import { createDialDefaults } from './dial.ts';
import { createServer, type ServerClass } from './server.ts';
import { createSocket, type NetSocket, type SocketOptions } from './socket.ts';

interface ConnectOptions extends Target, SocketOptions {
  readonly timeout?: number;
}

export function createConnect(runtime: NodeRuntime): (...args: unknown[]) => NetSocket {
  const Socket = runtime.use(createSocket);
  return function connect(...args) {
    const [options, listener] = readTarget<ConnectOptions>(runtime, args);
    const socket = new Socket(options);
    if (options.timeout) socket.setTimeout(options.timeout);
    return socket.connect(options, listener);
  };
}

export function createNet(runtime: NodeRuntime): object {
  const Socket = runtime.use(createSocket);
  const Server = runtime.use(createServer);
  const connect = runtime.use(createConnect);
  const defaults = runtime.use(createDialDefaults);
  const exports = {
    Socket,
    Stream: Socket,
    Server,
    connect,
    createConnection: connect,
    createServer: (...args: ConstructorParameters<ServerClass>) => new Server(...args),
    isIP,
    isIPv4: (text: unknown) => isIP(text) === 4,
    isIPv6: (text: unknown) => isIP(text) === 6,
    getDefaultAutoSelectFamily: () => defaults.autoSelectFamily,
    setDefaultAutoSelectFamily: (value: boolean) => {
      defaults.autoSelectFamily = value;
    },
  };
  return withUnmodelled(runtime, 'net', exports, [
    ...['BlockList', 'BoundSocket', 'SocketAddress'],
    ...['getDefaultAutoSelectFamilyAttemptTimeout', 'setDefaultAutoSelectFamilyAttemptTimeout'],
  ]);
}
