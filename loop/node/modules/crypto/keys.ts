/** `pbkdf2` and `scrypt`: slow on purpose, and so the usual way to keep the pool busy. */
import { pbkdf2 } from '@noble/hashes/pbkdf2.js';
import { scrypt } from '@noble/hashes/scrypt.js';
import { nodeError, validateFunction, validateInteger, validateString } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { toBuffer, toBytes } from '../buffer/buffer.ts';
import { algorithmNamed, invalidDigest } from './hashes.ts';
import { submitTimed } from './timed-job.ts';

/** Node 24's CPU time on an ordinary x64 server: one HMAC round, and one unit of N × r × p. */
const PBKDF2_MS_PER_ROUND = 0.0009;
const SCRYPT_MS_PER_UNIT = 0.0005;
const SCRYPT_MEMORY = 32 * 1024 * 1024;
const INT32_MAX = 2 ** 31 - 1;
const REMEMBERED_KEYS = 256;

interface Derivation {
  readonly ms: number;
  readonly length: number;
  /** Everything that the key depends on. */
  readonly inputs: string;
  compute(): Uint8Array;
}

/** A key depends on its inputs alone, so replays can share it. */
const remembered = new Map<string, Uint8Array>();

function derive({ inputs, length, compute }: Derivation): Uint8Array {
  const key = remembered.get(inputs) ?? (length > 0 ? compute() : new Uint8Array());
  if (remembered.size >= REMEMBERED_KEYS) remembered.clear();
  remembered.set(inputs, key);
  return key;
}

/**
 * Most programs derive a key only to pass the time, and JavaScript takes many times longer over it
 * than OpenSSL does. So a slow key is a `Buffer` that is filled in when it is first looked at.
 */
function keyOf(runtime: NodeRuntime, derivation: Derivation): Buffer {
  if (derivation.ms < 1) return toBuffer(runtime, derive(derivation));
  let filled = false;
  const fill = (key: Buffer): Buffer => {
    if (!filled) key.set(derive(derivation));
    filled = true;
    return key;
  };
  return new Proxy(toBuffer(runtime, new Uint8Array(derivation.length)), {
    get(key, name) {
      // Resolving a promise with the key asks for its `then`.
      if (name === 'then' || name === 'length') return Reflect.get(key, name);
      const value: unknown = Reflect.get(fill(key), name);
      return typeof value === 'function' && name !== 'constructor' ? value.bind(key) : value;
    },
    set: (key, name, value) => Reflect.set(fill(key), name, value),
    getOwnPropertyDescriptor: (key, name) => Reflect.getOwnPropertyDescriptor(fill(key), name),
  });
}

function readPbkdf2(runtime: NodeRuntime, args: unknown[]): Derivation {
  const [, , iterations, length, digest] = args;
  validateString(digest, 'digest');
  const password = toBytes(args[0], 'password');
  const salt = toBytes(args[1], 'salt');
  validateInteger(iterations, 'iterations', 1, INT32_MAX);
  validateInteger(length, 'keylen', 0, INT32_MAX);
  const algorithm = algorithmNamed(runtime, digest);
  if (!algorithm) throw invalidDigest(digest);
  return {
    ms: iterations * Math.ceil(length / algorithm.outputLen) * PBKDF2_MS_PER_ROUND,
    length,
    inputs: ['pbkdf2', password, salt, iterations, length, digest].join(' '),
    compute: () => pbkdf2(algorithm, password, salt, { c: iterations, dkLen: length }),
  };
}

function readScrypt(_runtime: NodeRuntime, args: unknown[]): Derivation {
  const password = toBytes(args[0], 'password');
  const salt = toBytes(args[1], 'salt');
  const length = args[2];
  validateInteger(length, 'keylen', 0, INT32_MAX);
  const options: Record<string, number | undefined> = Object(args[3]);
  const N = options.N || options.cost || 16_384;
  const r = options.r || options.blockSize || 8;
  const p = options.p || options.parallelization || 1;
  const tooLarge = 128 * r * (N + p + 2) > (options.maxmem || SCRYPT_MEMORY);
  if (tooLarge || N < 2 || !Number.isInteger(Math.log2(N))) {
    const reason = tooLarge
      ? ': error:030000AC:digital envelope routines::memory limit exceeded'
      : '';
    throw nodeError(
      RangeError,
      'ERR_CRYPTO_INVALID_SCRYPT_PARAMS',
      `Invalid scrypt params${reason}`,
    );
  }
  return {
    ms: N * r * p * SCRYPT_MS_PER_UNIT,
    length,
    inputs: ['scrypt', password, salt, N, r, p, length].join(' '),
    compute: () => scrypt(password, salt, { N, r, p, dkLen: length }),
  };
}

export function keyFunctions(runtime: NodeRuntime) {
  type Reader = typeof readPbkdf2;
  const onPool =
    (api: string, read: Reader) =>
    (...args: unknown[]): void => {
      const callback = typeof args.at(-1) === 'function' ? args.pop() : undefined;
      const derivation = read(runtime, args);
      validateFunction(callback, 'callback');
      submitTimed(runtime, api, derivation.ms, () => keyOf(runtime, derivation), callback);
    };
  const blocking =
    (read: Reader) =>
    (...args: unknown[]): Buffer => {
      const derivation = read(runtime, args);
      runtime.clock.work(derivation.ms);
      return keyOf(runtime, derivation);
    };
  return {
    pbkdf2: onPool('crypto.pbkdf2', readPbkdf2),
    pbkdf2Sync: blocking(readPbkdf2),
    scrypt: onPool('crypto.scrypt', readScrypt),
    scryptSync: blocking(readScrypt),
  };
}
