/** A client's request while it has a socket: from `socket` to the response's end, or a failure. */
import type { NodeRuntime } from '../../base/runtime.ts';
import { own } from '../../base/tracked.ts';
import type { NetSocket } from '../net/socket.ts';
import { connectionReset, createIncoming, feed, type Incoming, messageFor } from './incoming.ts';
import { WIRE } from './outgoing.ts';
import { HEAD } from './outgoing-fields.ts';
import { type Head, MessageParser, type MessagePart } from './parser.ts';
import type { Request } from './request-api.ts';

export class ClientConnection {
  /** The message that is being read: the response, or an interim one before it. */
  private message: Incoming | undefined;
  private parser: MessageParser | undefined;
  private readonly request: Request;
  private readonly socket: NetSocket;
  private readonly runtime: NodeRuntime;

  private readonly listeners = {
    error: (error: Error) => this.fail(error),
    data: (bytes: Buffer) => this.received(bytes),
    end: () => this.ended(),
    close: () => this.closed(),
    drain: () => this.request._drained(),
  };
  private readonly forwardTimeout = (): unknown => this.request.res?.emit('timeout');

  constructor(runtime: NodeRuntime, request: Request, socket: NetSocket) {
    this.runtime = runtime;
    this.request = request;
    this.socket = socket;
    this.parser = new MessageParser(runtime, request.method);
    request[WIRE].attach(socket);
    for (const [event, listener] of Object.entries(this.listeners)) socket.on(event, own(listener));
  }

  private received(bytes: Buffer): void {
    for (const deliver of this.parser?.deliveries(bytes, (part) => this.take(part)) ?? [])
      deliver();
    if (this.request.res?.complete) this.stopParsing();
  }

  private take(part: MessagePart): void {
    if (part.kind === 'error') {
      this.stopParsing();
      this.socket.destroy();
      this.report(part.error);
    } else if (part.kind === 'head') this.begin(part.head);
    else feed(this.message, this.socket, part);
  }

  private begin(head: Head): void {
    const { request, socket, runtime } = this;
    if (request.res) runtime.unmodelled('a second response to one request');
    if (head.upgrade) runtime.unmodelled('HTTP upgrades and CONNECT');
    const response = messageFor(runtime.use(createIncoming), socket, head);
    this.message = response;
    if (Number(head.statusCode) < 200) {
      if (head.statusCode === 100) request.emit('continue');
      request.emit('information', describeInterim(head, response));
      return;
    }
    request.res = Object.assign(response, { req: request });
    request[HEAD].keepAlive &&= head.shouldKeepAlive;
    response.on(
      'end',
      own(() => this.responseEnded(response)),
    );
    request.on(
      'finish',
      own(() => request._ended && request[HEAD].keepAlive && this.release()),
    );
    socket.on('timeout', this.forwardTimeout);
    if (request.aborted || !request.emit('response', response)) response._dump();
  }

  private responseEnded(response: Incoming): void {
    const { request, socket } = this;
    request._stopTimeout();
    socket.off('timeout', this.forwardTimeout);
    request._ended = true;
    if (!request[HEAD].keepAlive) {
      if (socket.writable) socket.destroySoon();
    } else if (request.writableFinished && !response.aborted) this.release();
  }

  /** Hands the socket back to the agent, in a tick. */
  private release(): void {
    const { request, socket } = this;
    if (request._timesOut) socket.setTimeout(0);
    for (const [event, listener] of Object.entries(this.listeners)) socket.off(event, listener);
    request.destroyed = true;
    if (request.res) request.res.socket = null;
    this.runtime.defer(() => {
      request._emitClose();
      socket.emit('free');
    }, 'request close');
  }

  private fail(error: Error): void {
    this.report(error);
    this.finishParsing();
    this.socket.destroy();
  }

  private ended(): void {
    this.reportHangUp();
    this.finishParsing();
    this.socket.destroy();
  }

  private closed(): void {
    const { request } = this;
    const response = request.res;
    request.destroyed = true;
    this.reportHangUp();
    if (response && !response.complete) response.destroy(connectionReset('aborted'));
    request._emitClose();
    if (response && !response.aborted && response.readable) response.push(null);
    this.finishParsing();
  }

  private reportHangUp(): void {
    if (!this.request.res && !this.request._failed) this.report(connectionReset('socket hang up'));
  }

  private report(error: Error): void {
    this.request._failed = true;
    this.request.emit('error', error);
  }

  private finishParsing(): void {
    // A response that is cut short is reported as aborted when the socket closes, not as a parse error.
    for (const part of this.parser?.finish() ?? []) if (part.kind !== 'error') this.take(part);
    this.stopParsing();
  }

  private stopParsing(): void {
    this.parser = undefined;
    this.socket.off('data', this.listeners.data).off('end', this.listeners.end);
  }
}

function describeInterim(head: Head, { httpVersion, headers, rawHeaders }: Incoming): object {
  const { statusCode, statusMessage, versionMajor, versionMinor } = head;
  const version = { httpVersion, httpVersionMajor: versionMajor, httpVersionMinor: versionMinor };
  return { statusCode, statusMessage, ...version, headers, rawHeaders };
}
