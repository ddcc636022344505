import { type Async, awaited, forAwait } from '../../../language/index.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { withUnmodelled } from '../../base/unmodelled.ts';
import { createBuffer, toText } from '../buffer/buffer.ts';

type Source = AsyncIterable<string | Uint8Array>;

const BLOB_JOBS = 4;

/** `stream/consumers`. Node builds each on another, and every layer costs a promise job. */
export function createConsumers(runtime: NodeRuntime): object {
  const { language } = runtime;
  const { Buffer } = runtime.use(createBuffer);

  function* collect(source: Source): Async<Buffer> {
    const chunks: Uint8Array[] = [];
    // biome-ignore lint/correctness/useYield: the body of a `for await` need not await
    yield* forAwait(language, source, function* (chunk) {
      chunks.push(Buffer.from(chunk));
    });
    return Buffer.concat(chunks);
  }

  const text = language.asyncFunction(function* (source: Source): Async<string> {
    return toText(yield* collect(source));
  });
  const collected = language.asyncFunction(collect);
  const arrayBuffer = language.asyncFunction(function* (source: Source): Async<ArrayBuffer> {
    const { buffer } = new Uint8Array(yield* awaited(collected(source)));
    // Node reads the bytes back out of a Blob, which takes these jobs.
    for (let job = 0; job < BLOB_JOBS; job++) yield* awaited(undefined);
    return buffer;
  });
  const buffer = language.asyncFunction(function* (source: Source): Async<Buffer> {
    return Buffer.from(yield* awaited(arrayBuffer(source)));
  });
  const json = language.asyncFunction(function* (source: Source): Async<unknown> {
    return JSON.parse(yield* awaited(text(source)));
  });
  const exports = { arrayBuffer, buffer, json, text };
  return withUnmodelled(runtime, 'stream/consumers', exports, ['blob', 'bytes']);
}
