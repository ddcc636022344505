/** One connection of an HTTP server: its requests, answered strictly in turn. */
import type { CodedError } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { own, touch } from '../../base/tracked.ts';
import type { NetSocket } from '../net/socket.ts';
import { connectionReset, feed, type Incoming, messageFor } from './incoming.ts';
import { WIRE } from './outgoing.ts';
import { HEAD } from './outgoing-fields.ts';
import { type Head, MessageParser, type MessagePart } from './parser.ts';
import { expectsContinue, type Response } from './response.ts';
import type { HttpServer } from './server-api.ts';
import { STATUS_CODES } from './status-codes.ts';

interface Exchange {
  readonly request: Incoming;
  readonly response: Response;
}

export class ServerConnection {
  /** What the server is waiting to receive. A new connection owes a request. */
  awaited: 'head' | 'body' | undefined = 'head';
  /** How long it has been waited for, counted in the server's periodic checks. */
  waitedMs = 0;
  readonly socket: NetSocket;
  private request: Incoming | undefined;
  /** The response that has the socket, even after the requests were aborted. */
  private holder: Response | undefined;
  private readonly closeResponse = own((): void => this.holder?._emitClose());
  private keptAlive = false;
  private failed = false;
  /** Not yet answered. The first has the socket. */
  private readonly exchanges: Exchange[] = [];
  private readonly parser: MessageParser;
  private readonly server: HttpServer;
  private readonly runtime: NodeRuntime;

  constructor(runtime: NodeRuntime, server: HttpServer, socket: NetSocket) {
    this.runtime = runtime;
    this.server = server;
    this.socket = socket;
    this.parser = new MessageParser(runtime);
    if (server.timeout) socket.setTimeout(server.timeout);
    this.on('timeout', () => this.timedOut());
    this.on('data', (bytes: Buffer) => {
      for (const deliver of this.parser.deliveries(bytes, this.take)) deliver();
      this.trackProgress();
    });
    this.on('error', (error: CodedError) => this.failed || this.fail(error));
    this.on('end', () => this.ended());
    this.on('close', () => this.abortRequests());
    this.on('drain', () => this.response?._drained());
    this.readDirectly();
  }

  get isIdle(): boolean {
    touch(this.runtime, this.socket);
    const isUnused = this.request === undefined && this.parser.stage === 'between';
    if (isUnused) return this.runtime.profile.network.closesUnusedConnections;
    return this.parser.stage === 'between' && !this.awaited && this.response?.finished !== false;
  }

  /** Whether the next poll brings more of the request. */
  get isArriving(): boolean {
    const stream = this.socket._handle?.stream;
    return Boolean(stream?.active && stream.connection?.hasUnread);
  }

  fail(error: CodedError): void {
    const { socket } = this;
    this.failed = true;
    if (this.server.emit('clientError', error, socket)) return;
    const status = error.code === 'ERR_HTTP_REQUEST_TIMEOUT' ? 408 : 400;
    if (socket.writable && !this.response?.[WIRE].headSent) {
      socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`);
    }
    socket.destroy(error);
  }

  private on<Value>(event: string, listener: (value: Value) => unknown): void {
    this.socket.on(event, own(listener));
  }

  private get response(): Response | undefined {
    return this.exchanges[0]?.response;
  }

  /**
   * Node's parser takes the bytes from libuv itself, unless the program listens to the socket too.
   * Then ticks and microtasks run after each piece of a body, but not after a head.
   */
  private readDirectly(): void {
    const { socket } = this;
    const handle = socket._handle;
    if (!handle) return;
    const { runtime } = this;
    const { asyncContext } = runtime;
    const isDirect = (): boolean => socket.listenerCount('data') === 1;
    this.on('pause', () => isDirect() && socket._handle?.stopReading());
    this.on('resume', () => isDirect() && socket._handle?.startReading());
    handle.interceptor = (result) => {
      if (typeof result === 'string' || !isDirect()) return undefined;
      const steps = this.parser.deliveries(result, this.take);
      return steps.map((deliver) => () => {
        runtime.asyncContext = asyncContext;
        deliver();
        this.trackProgress();
        if (deliver === steps.at(-1)) socket._unrefTimer();
      });
    };
  }

  private readonly take = (part: MessagePart): void => {
    if (part.kind === 'error') this.fail(part.error);
    else if (part.kind === 'head') this.begin(part.head);
    else feed(this.request, this.socket, part);
    if (part.kind !== 'end') return;
    this.awaited = undefined;
    this.waitedMs = 0;
  };

  private trackProgress(): void {
    if (this.parser.stage === 'head') this.awaited = 'head';
  }

  private begin(head: Head): void {
    const { server, socket } = this;
    this.awaited = 'body';
    if (this.keptAlive) socket.setTimeout(server.timeout || 0);
    this.keptAlive = false;
    const request = messageFor(server._classes.IncomingMessage, socket, head);
    if (head.upgrade) this.runtime.unmodelled('HTTP upgrades and CONNECT');
    const response = new server._classes.ServerResponse(request);
    response[HEAD].keepAlive = head.shouldKeepAlive;
    response[HEAD].keepAliveTimeout = server.keepAliveTimeout;
    this.request = request;
    if (this.exchanges.push({ request, response }) === 1) this.giveSocketTo(response);
    response.on(
      'finish',
      own(() => this.finished(request, response)),
    );
    this.announce(request, response);
  }

  private announce(request: Incoming, response: Response): void {
    const { server } = this;
    const { host, expect } = request.headers;
    if (request.httpVersion !== '1.1') server.emit('request', request, response);
    else if (host === undefined && server.requireHostHeader) {
      response.writeHead(400, { Connection: 'close' }).end();
    } else if (expect === undefined) server.emit('request', request, response);
    else if (!expectsContinue(request)) {
      if (!server.emit('checkExpectation', request, response)) response.writeHead(417).end();
    } else if (!server.emit('checkContinue', request, response)) {
      response.writeContinue();
      server.emit('request', request, response);
    }
  }

  private giveSocketTo(response: Response): void {
    this.holder = response;
    this.socket.on('close', this.closeResponse);
    response[WIRE].attach(this.socket);
    response.emit('socket', this.socket);
    response._flush();
  }

  private finished(request: Incoming, response: Response): void {
    const { socket, server } = this;
    this.exchanges.shift();
    const willBeRead = request._consuming || Reflect.get(request, '_readableState').resumeScheduled;
    if (!willBeRead) request._dump();
    socket.off('close', this.closeResponse);
    response[WIRE].socket = null;
    this.runtime.defer(() => response._emitClose(), 'response close');
    if (response[HEAD].isLast) socket.destroySoon();
    else if (this.response) this.giveSocketTo(this.response);
    else if (server.keepAliveTimeout) {
      socket.setTimeout(server.keepAliveTimeout + server.keepAliveTimeoutBuffer);
      this.keptAlive = true;
    }
  }

  private timedOut(): void {
    const { socket, request } = this;
    const heard = [request?.complete ? undefined : request, this.response, this.server].map(
      (emitter) => emitter?.emit('timeout', socket),
    );
    if (!heard.includes(true)) socket.destroy();
  }

  private ended(): void {
    const [part] = this.parser.finish();
    if (part?.kind === 'error') this.fail(part.error);
    else this.socket.end();
  }

  private abortRequests(): void {
    for (const { request } of this.exchanges.splice(0)) request.destroy(connectionReset('aborted'));
  }
}
