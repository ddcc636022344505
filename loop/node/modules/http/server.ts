import type { Callback } from '../../base/callback.ts';
import { nodeError } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import type { TimeoutRef } from '../../base/timer-api.ts';
import { refuseOptions } from '../net/addresses.ts';
import { publishClass } from '../net/publish-class.ts';
import { createServer, type ServerOptions } from '../net/server.ts';
import type { NetSocket } from '../net/socket.ts';
import { createIncoming } from './incoming.ts';
import { createResponse } from './response.ts';
import type { HttpServer, MessageClasses, ServerLimits } from './server-api.ts';
import { ServerConnection } from './server-connection.ts';

type Options = ServerOptions & Partial<ServerLimits & MessageClasses>;
export type HttpServerClass = new (options?: Options | Callback, listener?: Callback) => HttpServer;

export const PARSER_OPTIONS = [
  'maxHeaderSize',
  'insecureHTTPParser',
  'joinDuplicateHeaders',
  'uniqueHeaders',
];

export function createHttpServer(runtime: NodeRuntime): HttpServerClass {
  class Server extends runtime.use(createServer) {
    timeout = 0;
    keepAliveTimeout: number;
    keepAliveTimeoutBuffer: number;
    headersTimeout: number;
    requestTimeout: number;
    connectionsCheckingInterval: number;
    requireHostHeader: boolean;
    readonly _classes: MessageClasses;
    readonly #connections = new Set<ServerConnection>();
    #checks: TimeoutRef | undefined;
    #checking = true;

    constructor(first?: Options | Callback, second?: Callback) {
      const [options = {}, listener] =
        typeof first === 'function' ? [{}, first] : [first ?? {}, second];
      super({ noDelay: true, ...options, allowHalfOpen: true, pauseOnConnect: false });
      refuseOptions(runtime, 'http.Server', options, [
        ...PARSER_OPTIONS,
        ...['rejectNonStandardBodyWrites', 'optimizeEmptyRequests'],
      ]);
      this.keepAliveTimeout = options.keepAliveTimeout ?? 5000;
      this.keepAliveTimeoutBuffer = options.keepAliveTimeoutBuffer ?? 1000;
      this.requestTimeout = options.requestTimeout ?? 300_000;
      this.headersTimeout = options.headersTimeout ?? Math.min(60_000, this.requestTimeout);
      this.connectionsCheckingInterval = options.connectionsCheckingInterval ?? 30_000;
      this.requireHostHeader = options.requireHostHeader ?? true;
      this._classes = {
        IncomingMessage: options.IncomingMessage ?? runtime.use(createIncoming),
        ServerResponse: options.ServerResponse ?? runtime.use(createResponse),
      };
      if (listener) this.on('request', listener);
      this.on('connection', (socket: NetSocket) => this.#serve(socket));
      this.on('listening', () => this.#setChecking(true));
    }

    get maxRequestsPerSocket(): number {
      return 0;
    }
    set maxRequestsPerSocket(limit: number) {
      if (limit) runtime.unmodelled('server.maxRequestsPerSocket');
    }

    setTimeout(ms: number, listener?: Callback): this {
      this.timeout = ms;
      return listener ? this.on('timeout', listener) : this;
    }

    override close(callback?: (error?: Error) => void): this {
      this.closeIdleConnections();
      this.#setChecking(false);
      return super.close(callback);
    }

    closeIdleConnections(): void {
      for (const { isIdle, socket } of this.#connections) if (isIdle) socket.destroy();
    }

    closeAllConnections(): void {
      for (const { socket } of this.#connections) socket.destroy();
    }

    #serve(socket: NetSocket): void {
      socket.server = this;
      const connection = new ServerConnection(runtime, this, socket, () => this.#setChecking());
      this.#connections.add(connection);
      this.#setChecking();
      socket.prependListener('close', () => {
        this.#connections.delete(connection);
        this.#setChecking();
      });
    }

    /**
     * Node looks for overdue requests from an interval that never stops. Ours runs only while a
     * request is awaited, so that an idle server can be seen to be idle.
     */
    #setChecking(checking = this.#checking): void {
      this.#checking = checking;
      const { timers } = runtime;
      const checkConnections = (): void => this.#failOverdue();
      if (checking && [...this.#connections].some(({ awaited }) => awaited)) {
        this.#checks ??= timers
          .setInterval(checkConnections, this.connectionsCheckingInterval)
          .unref();
      } else {
        timers.clearInterval(this.#checks);
        this.#checks = undefined;
      }
    }

    #failOverdue(): void {
      for (const connection of this.#connections) {
        if (!connection.awaited) continue;
        connection.waitedMs += this.connectionsCheckingInterval;
        const forHead = connection.awaited === 'head' ? this.headersTimeout : 0;
        const limit = Math.min(forHead || Infinity, this.requestTimeout || Infinity);
        if (connection.waitedMs <= limit && limit !== Infinity) continue;
        connection.awaited = undefined;
        if (limit === Infinity) continue;
        connection.fail(nodeError(Error, 'ERR_HTTP_REQUEST_TIMEOUT', 'Request timeout'));
      }
      this.#setChecking();
    }
  }
  return publishClass(runtime, Server, 'Server');
}
