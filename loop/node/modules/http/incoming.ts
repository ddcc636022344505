/** `http.IncomingMessage`: a server's request or a client's response, as a readable stream. */

import type { CodedError } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { trackedBase } from '../../base/tracked.ts';
import { withUnmodelledValues } from '../../base/unmodelled.ts';
import { publishClass } from '../net/publish-class.ts';
import type { NetSocket } from '../net/socket.ts';
import { createStream } from '../stream/stream.ts';
import type { Readable } from '../stream/types.ts';
import { type Head, METHODS, type MessagePart } from './parser.ts';

type Fields = Record<string, string | string[] | undefined>;

export interface Incoming extends Readable {
  socket: NetSocket | null;
  headers: Fields;
  rawHeaders: string[];
  trailers: Fields;
  rawTrailers: string[];
  method: string | null;
  statusCode: number | null;
  httpVersion: string | null;
  complete: boolean;
  aborted: boolean;
  _consuming: boolean;
  _dumped: boolean;
  /** Throws away the rest of the body. */
  _dump(): void;
}

export type IncomingClass = new (socket: NetSocket) => Incoming;

/** Of these fields a message may have one. Node drops repeats. */
const SINGLE_FIELDS = new Set(
  `age authorization content-length content-type etag expires from host if-modified-since
  if-unmodified-since last-modified location max-forwards proxy-authorization referer retry-after
  server user-agent`.split(/\s+/),
);

function groupFields(raw: readonly string[]): Record<string, string[]> {
  const groups: Record<string, string[]> = Object.create(null);
  for (let index = 0; index < raw.length; index += 2) {
    const name = String(raw[index]).toLowerCase();
    groups[name] = [...(groups[name] ?? []), String(raw[index + 1])];
  }
  return groups;
}

function joinFields(raw: readonly string[]): Fields {
  return Object.fromEntries(
    Object.entries(groupFields(raw)).map(([name, values]) => {
      if (name === 'set-cookie') return [name, values];
      return [
        name,
        SINGLE_FIELDS.has(name) ? values[0] : values.join(name === 'cookie' ? '; ' : ', '),
      ];
    }),
  );
}

export function connectionReset(message: 'aborted' | 'socket hang up'): CodedError {
  return Object.assign(new Error(message), { code: 'ECONNRESET' });
}

export function messageFor(Class: IncomingClass, socket: NetSocket, head: Head): Incoming {
  return Object.assign(new Class(socket), {
    httpVersionMajor: head.versionMajor,
    httpVersionMinor: head.versionMinor,
    httpVersion: `${head.versionMajor}.${head.versionMinor}`,
    rawHeaders: head.headers,
    headers: joinFields(head.headers),
    url: head.url ?? '',
    method: METHODS[head.method ?? -1] ?? null,
    statusCode: head.statusCode ?? null,
    statusMessage: head.statusMessage ?? null,
    upgrade: false,
  });
}

/** A message that nobody reads fills up, and then pauses its socket. */
export function feed(message: Incoming | undefined, socket: NetSocket, part: MessagePart): void {
  if (!message) return;
  if (part.kind === 'body' && !message._dumped && !message.push(part.bytes)) socket.pause();
  if (part.kind !== 'end') return;
  message.complete = true;
  message.rawTrailers = part.trailers;
  message.trailers = joinFields(part.trailers);
  message.push(null);
  if (socket.readable) socket.resume();
}

export function createIncoming(runtime: NodeRuntime): IncomingClass {
  const { Readable, finished } = runtime.use(createStream);
  const { closesMessagesSooner } = runtime.profile.network;

  class IncomingMessage extends trackedBase(runtime, Readable) {
    declare _readableState: { readingMore: boolean };
    socket: NetSocket | null;
    headers: Fields = {};
    rawHeaders: string[] = [];
    trailers: Fields = {};
    rawTrailers: string[] = [];
    url = '';
    method: string | null = null;
    statusCode: number | null = null;
    httpVersion: string | null = null;
    complete = false;
    aborted = false;
    _consuming = false;
    _dumped = false;

    constructor(socket: NetSocket) {
      super({ highWaterMark: socket?.readableHighWaterMark });
      this.socket = socket;
      // No reading ahead until the program shows interest.
      this._readableState.readingMore = true;
    }

    get connection(): NetSocket | null {
      return this.socket;
    }
    get client(): NetSocket | null {
      return this.socket;
    }
    get headersDistinct(): object {
      return groupFields(this.rawHeaders);
    }
    get trailersDistinct(): object {
      return groupFields(this.rawTrailers);
    }

    setTimeout(ms: number, listener?: () => void): this {
      if (listener) this.on('timeout', listener);
      this.socket?.setTimeout(ms);
      return this;
    }

    override _read(): void {
      if (!this._consuming) this._readableState.readingMore = false;
      this._consuming = true;
      if (this.socket?.readable) this.socket.resume();
    }

    _dump(): void {
      if (this._dumped) return;
      this._dumped = true;
      this.removeAllListeners('data');
      const isEmpty = this.complete && !this.destroyed && this.readableLength === 0;
      if (closesMessagesSooner && isEmpty) this.read(0);
      else this.resume();
    }

    /** Destroying a message before its end takes the connection with it. */
    override _destroy(error: Error | null, done: (error?: Error | null) => void): void {
      const finish = (cause: Error | null): void =>
        runtime.defer(() => done(this.listenerCount('error') > 0 ? cause : null), 'message close');
      if (!this.readableEnded || !this.complete) {
        this.aborted = true;
        this.emit('aborted');
      }
      if (this.aborted && this.socket && !this.socket.destroyed) {
        const stopWatching = finished(this.socket.destroy(error ?? undefined), (cause) => {
          stopWatching();
          finish(cause && cause.code !== 'ERR_STREAM_PREMATURE_CLOSE' ? cause : error);
        });
      } else if (closesMessagesSooner && !error && !this.aborted) done();
      else finish(error);
    }
  }
  withUnmodelledValues(runtime, 'message', IncomingMessage.prototype, ['signal']);
  return publishClass(runtime, IncomingMessage, 'IncomingMessage');
}
