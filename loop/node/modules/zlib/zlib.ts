import { Z_FINISH, Z_NO_FLUSH } from 'pako';
import type { Outcome, Trips } from '../../../libuv/job.ts';
import { validateFunction } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { withUnmodelled } from '../../base/unmodelled.ts';
import { createBuffer, toBytes } from '../buffer/buffer.ts';
import { lend } from '../buffer/lent.ts';
import { modernStream } from '../stream/stream.ts';
import { type EngineOptions, FORMATS, type Format, type Pass } from './engine.ts';
import { passesOver } from './passes.ts';
import { createZlibStream } from './streams.ts';

const CONSTANTS = {
  ...{ Z_NO_FLUSH: 0, Z_PARTIAL_FLUSH: 1, Z_SYNC_FLUSH: 2, Z_FULL_FLUSH: 3, Z_FINISH: 4 },
  ...{ Z_NO_COMPRESSION: 0, Z_BEST_SPEED: 1, Z_BEST_COMPRESSION: 9, Z_DEFAULT_COMPRESSION: -1 },
  ...{ Z_DEFAULT_STRATEGY: 0, Z_FILTERED: 1, Z_HUFFMAN_ONLY: 2, Z_RLE: 3, Z_FIXED: 4 },
};
const UNMODELLED_FORMATS = ['BrotliCompress', 'BrotliDecompress', 'ZstdCompress', 'ZstdDecompress'];
const UNMODELLED_OPTIONS = [
  'dictionary',
  'finishFlush',
  'flush',
  'info',
  'maxOutputLength',
  'windowBits',
];

/** `Gzip` has the functions `gzip`, `gzipSync` and `createGzip`. */
function namesFor(format: string): [onPool: string, blocking: string, streaming: string] {
  const name = format.charAt(0).toLowerCase() + format.slice(1);
  return [name, `${name}Sync`, `create${format}`];
}

function checked(runtime: NodeRuntime, options: unknown): EngineOptions {
  const given = UNMODELLED_OPTIONS.find((name) => name in Object(options));
  return given ? runtime.unmodelled(`the zlib option ${given}`) : Object(options);
}

function inputBytes(input: unknown): Uint8Array {
  return toBytes(input instanceof ArrayBuffer ? new Uint8Array(input) : input, 'buffer');
}

function runBlocking(
  runtime: NodeRuntime,
  format: Format,
  input: unknown,
  options: unknown,
): Buffer {
  const passes = passesOver(inputBytes(input), format, checked(runtime, options), [Z_FINISH]);
  runtime.clock.work(passes.reduce((total, { ms }) => total + ms, 0));
  const error = passes.at(-1)?.error;
  if (error) throw error;
  return runtime.use(createBuffer).Buffer.concat(passes.map(({ output }) => output));
}

/**
 * Node writes the input to a stream and then ends it, which takes a trip each, and one more for each
 * full chunk. The program never sees that stream, so the trips are those of one job.
 */
function* tripsOf(passes: readonly Pass[]): Trips<Uint8Array[]> {
  for (const { ms, error } of passes) {
    yield { duration: Math.floor(ms) };
    if (error) throw error;
  }
  return passes.map(({ output }) => output);
}

function runOnPool(
  runtime: NodeRuntime,
  api: string,
  format: Format,
  [input, ...args]: unknown[],
): void {
  const [options, given] = typeof args[0] === 'function' ? [{}, args[0]] : args;
  validateFunction(given, 'callback');
  const callback = given as (error: unknown, result?: Buffer) => void;
  const settings = checked(runtime, options);
  const passes = passesOver(inputBytes(input), format, settings, [Z_NO_FLUSH, Z_FINISH]);
  const loan = lend(runtime, input);
  const done = (outcome: Outcome<Uint8Array[]>): void => {
    loan.giveBack();
    if (outcome.failed) callback(outcome.error);
    else callback(null, runtime.use(createBuffer).Buffer.concat(outcome.result));
  };
  runtime.submit({ api, trips: tripsOf(passes) }, done, callback);
}

export function createZlib(runtime: NodeRuntime): object {
  const zlib: Record<string, unknown> = { constants: { ...CONSTANTS } };
  for (const [name, format] of Object.entries(FORMATS)) {
    const [onPool, blocking, streaming] = namesFor(name);
    const api = `zlib.${onPool}`;
    zlib[onPool] = (...args: unknown[]) => runOnPool(runtime, api, format, args);
    zlib[blocking] = (input: unknown, options: unknown) =>
      runBlocking(runtime, format, input, options);
    zlib[streaming] = (options: unknown) => {
      modernStream(runtime, 'zlib streams');
      return new (runtime.use(createZlibStream))(api, format, checked(runtime, options));
    };
  }
  const classes = [...Object.keys(FORMATS), ...UNMODELLED_FORMATS];
  return withUnmodelled(runtime, 'zlib', zlib, [
    'crc32',
    ...classes,
    ...UNMODELLED_FORMATS.flatMap(namesFor),
  ]);
}
