import type { Runtime } from '../runtime.ts';
import { createAsyncHooks } from './async-hooks.ts';
import { createBuffer, createStringDecoder } from './buffer.ts';
import { createConsole } from './console.ts';
import { createDns } from './dns.ts';
import { createEvents } from './events/events.ts';
import { createHttp } from './http/http.ts';
import { createModule } from './module.ts';
import { createNet } from './net/net.ts';
import { createOs } from './os.ts';
import { createPerfHooks } from './perf-hooks.ts';
import { createConsumers } from './stream/consumers.ts';
import { modernStream } from './stream/stream.ts';
import { createTimers } from './timers.ts';
import { createTimerPromises } from './timers-promises.ts';
import { createUrl } from './url.ts';
import { WEB_GLOBALS } from './web/globals.ts';
import { createWorkerThreads } from './worker-threads.ts';

export type Builder = (runtime: Runtime) => unknown;

/** The built-in modules that the loop models, by the name that `require` takes. */
export const BUILT_IN_MODULES: Readonly<Record<string, Builder>> = {
  async_hooks: createAsyncHooks,
  buffer: createBuffer,
  console: createConsole,
  dns: createDns,
  'dns/promises': (runtime) => runtime.use(createDns).promises,
  module: createModule,
  events: createEvents,
  http: createHttp,
  net: createNet,
  os: createOs,
  perf_hooks: createPerfHooks,
  process: (runtime) => runtime.process,
  timers: createTimers,
  stream: (runtime) => modernStream(runtime),
  'stream/consumers': createConsumers,
  'stream/promises': (runtime) => modernStream(runtime).promises,
  string_decoder: createStringDecoder,
  'timers/promises': createTimerPromises,
  url: createUrl,
  worker_threads: createWorkerThreads,
};

/** The globals that those modules supply. Each is built when the program first reads it. */
export const MODULE_GLOBALS: Readonly<Record<string, Builder>> = {
  ...WEB_GLOBALS,
  Buffer: (runtime) => runtime.use(createBuffer).Buffer,
  console: createConsole,
};
