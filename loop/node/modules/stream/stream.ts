/** `stream`: readable-stream, brought up to date by scripts/libraries/stream-edits.ts. */
import { nodeError } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { withUnmodelled } from '../../base/unmodelled.ts';
import { createBuffer, createStringDecoder } from '../buffer/buffer.ts';
import { createEvents } from '../events/events.ts';
import { WEB_GLOBALS } from '../web/globals.ts';
import { eagerIterator } from './eager-iterator.ts';
import library from './stream.generated.js';
import type { Readable, StreamModule } from './types.ts';

function dependency(runtime: NodeRuntime, name: string): unknown {
  if (name === 'buffer') return runtime.use(createBuffer);
  if (name === 'events') return runtime.use(createEvents);
  if (name === 'string_decoder/') return runtime.use(createStringDecoder);
  if (name === 'abort-controller') {
    const web = (global: string): unknown => WEB_GLOBALS[global]?.(runtime);
    return { AbortController: web('AbortController'), AbortSignal: web('AbortSignal') };
  }
  return {
    nextTick(callback: (...args: unknown[]) => void, ...args: unknown[]): void {
      runtime.defer(() => callback(...args), 'stream');
    },
    get stdout(): unknown {
      return Reflect.get(runtime.process, 'stdout');
    },
    get stderr(): unknown {
      return Reflect.get(runtime.process, 'stderr');
    },
  };
}

export function createStream(runtime: NodeRuntime): StreamModule {
  const switches = runtime.profile.modules;
  const module = { exports: {} as StreamModule };
  runtime.language.runLibrary(library, {
    module,
    exports: module.exports,
    require: (name: string) => dependency(runtime, name),
    switches,
    nodeError,
    eagerIterator: (source: Readable, options?: object) =>
      eagerIterator(runtime, module.exports, source, options),
  });
  const stream = module.exports;
  stream.setDefaultHighWaterMark(false, switches.streamBufferBytes);
  runtime.announce(Reflect.get(new stream.Readable(), '_readableState').buffer.constructor);
  for (const name of ['Readable', 'Writable', 'Duplex'] as const) {
    withUnmodelled(runtime, name, stream[name], ['fromWeb', 'toWeb']);
  }
  return withUnmodelled(runtime, 'stream', stream, ['duplexPair']);
}

/** Streams were rebuilt in Node 14 and 15, and a program's own would run in another order before. */
export function modernStream(runtime: NodeRuntime, api = 'stream'): StreamModule {
  const { major } = runtime.profile;
  return major < 20 ? runtime.unmodelled(`${api} on Node ${major}`) : runtime.use(createStream);
}
