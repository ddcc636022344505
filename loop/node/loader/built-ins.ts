import { nodeError } from '../base/errors.ts';
import type { NodeRuntime } from '../base/runtime.ts';
import { BUILT_IN_MODULES } from '../modules/index.ts';
import { markPartial } from '../printing/opaque.ts';

/** The first word of each module that Node has. Those that we lack stop the run by name. */
const NODE_MODULES = new Set(
  `assert async_hooks buffer child_process cluster console constants crypto dgram
  diagnostics_channel dns domain events fs http http2 https inspector module net os path perf_hooks
  process punycode querystring readline repl stream string_decoder sys timers tls trace_events tty
  url util v8 vm wasi worker_threads zlib`.split(/\s+/),
);
const ONLY_WITH_PREFIX = new Set(['sea', 'sqlite', 'test']);

/** The name of the built-in module that a specifier asks for, if it asks for one. */
export function builtInName(specifier: string): string | undefined {
  if (specifier.startsWith('node:')) return specifier.slice('node:'.length);
  return NODE_MODULES.has(firstWord(specifier)) ? specifier : undefined;
}

export function nodeHasModule(name: string): boolean {
  return NODE_MODULES.has(firstWord(name)) || ONLY_WITH_PREFIX.has(firstWord(name));
}

export function loadBuiltIn(runtime: NodeRuntime, name: string): unknown {
  const create = Object.hasOwn(BUILT_IN_MODULES, name) ? BUILT_IN_MODULES[name] : undefined;
  if (create) return markModule(runtime.use(create), name);
  if (nodeHasModule(name)) runtime.unmodelled(ONLY_WITH_PREFIX.has(name) ? `node:${name}` : name);
  throw nodeError(Error, 'ERR_UNKNOWN_BUILTIN_MODULE', `No such built-in module: node:${name}`);
}

function markModule(exports: unknown, name: string): unknown {
  const constants: unknown = Object.getOwnPropertyDescriptor(exports, 'constants')?.value;
  markPartial(constants, `${name}.constants`);
  return markPartial(exports, name);
}

function firstWord(name: string): string {
  return name.split('/', 1)[0] ?? name;
}
