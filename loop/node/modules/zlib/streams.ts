import { Z_FINISH, type Z_FlushMode, Z_FULL_FLUSH, Z_NO_FLUSH } from 'pako';
import type { NodeRuntime } from '../../base/runtime.ts';
import { withUnmodelled } from '../../base/unmodelled.ts';
import { bytesOf, createBuffer, toBuffer } from '../buffer/buffer.ts';
import { submitTimed } from '../crypto/timed-job.ts';
import { createStream } from '../stream/stream.ts';
import type { Done } from '../stream/types.ts';
import { Engine, type EngineOptions, type Format, type Pass } from './engine.ts';

/** A compressing or decompressing stream. Each chunk in, and each full chunk out, is a trip. */
export function createZlibStream(runtime: NodeRuntime) {
  const stream = runtime.use(createStream);
  const { Buffer } = runtime.use(createBuffer);
  /** `flush()` writes an empty chunk, so that it waits its turn. */
  const flushRequests = new WeakMap<Buffer, Z_FlushMode>();

  class ZlibStream extends stream.Transform {
    readonly #engine: Engine;
    readonly #api: string;
    #whenRead: (() => void) | undefined;

    constructor(api: string, format: Format, options: EngineOptions = {}) {
      super({ ...options, flush: undefined, objectMode: false });
      this.#engine = new Engine(format, options);
      this.#api = api;
    }

    get bytesWritten(): number {
      return this.#engine.bytesRead;
    }

    override _transform(chunk: Buffer, _encoding: string, done: Done): void {
      const isLast = this.writableEnded && this.writableLength === chunk.length;
      this.#engine.feed(bytesOf(chunk));
      this.#submit(isLast ? Z_FINISH : (flushRequests.get(chunk) ?? Z_NO_FLUSH), done);
    }

    /** With a `_final` of its own, a transform emits `finish` without waiting for `_flush`. */
    override _final(done: Done): void {
      done();
    }

    override _flush(done: Done): void {
      this._transform(Buffer.alloc(0), '', done);
    }

    override _read(size: number): void {
      const resume = this.#whenRead;
      this.#whenRead = undefined;
      resume?.();
      super._read(size);
    }

    flush(...args: unknown[]): void {
      const callback = args.find((arg): arg is () => void => typeof arg === 'function');
      if (!this.writableEnded) {
        const request = Buffer.alloc(0);
        flushRequests.set(
          request,
          typeof args[0] === 'number' ? (args[0] as Z_FlushMode) : Z_FULL_FLUSH,
        );
        this.write(request, callback);
      } else if (callback && this.writableFinished) runtime.defer(callback, 'zlib.flush');
      else if (callback) this.once('end', callback);
    }

    close(callback?: Done): void {
      if (callback) stream.finished(this, callback);
      this.destroy();
    }

    #submit(flush: Z_FlushMode, done: Done): void {
      if (this.destroyed) {
        runtime.defer(done, this.#api);
        return;
      }
      const pass = this.#engine.run(flush);
      submitTimed(
        runtime,
        this.#api,
        pass.ms,
        () => undefined,
        () => this.#deliver(pass, flush, done),
      );
    }

    #deliver({ output, isFull, error }: Pass, flush: Z_FlushMode, done: Done): void {
      if (error) {
        this.destroy(error);
        return;
      }
      const wantsMore =
        this.destroyed || output.length === 0 || this.push(toBuffer(runtime, output));
      if (this.destroyed) done();
      else if (isFull && wantsMore) this.#submit(flush, done);
      else if (isFull) this.#whenRead = () => this.#submit(flush, done);
      else {
        if (this.#engine.hasLeftovers) this.push(null);
        done();
      }
    }
  }
  withUnmodelled(runtime, 'zlib', ZlibStream.prototype, ['params', 'reset']);
  return ZlibStream;
}
