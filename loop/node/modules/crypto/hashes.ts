/** `createHash` and `createHmac`, which work on the main thread. */
import { hmac } from '@noble/hashes/hmac.js';
import { md5, ripemd160, sha1 } from '@noble/hashes/legacy.js';
import { sha224, sha256, sha384, sha512 } from '@noble/hashes/sha2.js';
import type { CHash } from '@noble/hashes/utils.js';
import { nodeError, validateString } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { withUnmodelled } from '../../base/unmodelled.ts';
import { encoded, toBytes } from '../buffer/buffer.ts';

const ALGORITHMS = new Map<string, CHash>(
  Object.entries({ md5, ripemd160, sha1, sha224, sha256, sha384, sha512 }),
);
const ONLY_IN_OPENSSL = /^(blake2|sha3|sha512.|shake|sm3|rsa|rmd|ripemd|ssl3|md5sha1)/;
/** A hash is also a stream. */
const STREAM_METHODS = ['copy', 'end', 'on', 'once', 'pipe', 'read', 'setEncoding', 'write'];

interface Running {
  update(bytes: Uint8Array): unknown;
  digest(): Uint8Array;
}

/** Undefined for a name that Node does not know either. */
export function algorithmNamed(runtime: NodeRuntime, name: string): CHash | undefined {
  const plain = name.toLowerCase().replace('-', '');
  const algorithm = ALGORITHMS.get(plain);
  if (!algorithm && ONLY_IN_OPENSSL.test(plain)) runtime.unmodelled(`the digest ${name}`);
  return algorithm;
}

export function invalidDigest(name: string): Error {
  return nodeError(TypeError, 'ERR_CRYPTO_INVALID_DIGEST', `Invalid digest: ${name}`);
}

export function hashFunctions(runtime: NodeRuntime) {
  class Hash {
    #running: Running | undefined;

    constructor(running: Running) {
      this.#running = running;
    }

    update(data: unknown, encoding?: BufferEncoding): this {
      this.#unfinished().update(toBytes(data, 'data', encoding));
      return this;
    }

    digest(encoding?: unknown): string | Buffer {
      const bytes = this.#unfinished().digest();
      this.#running = undefined;
      return encoded(runtime, bytes, encoding);
    }

    #unfinished(): Running {
      if (this.#running) return this.#running;
      throw nodeError(Error, 'ERR_CRYPTO_HASH_FINALIZED', 'Digest already called');
    }
  }
  withUnmodelled(runtime, 'hash', Hash.prototype, STREAM_METHODS);
  runtime.announce(Hash);

  function createHash(name: unknown): Hash {
    validateString(name, 'algorithm');
    const algorithm = algorithmNamed(runtime, name);
    if (!algorithm) throw new Error('Digest method not supported');
    return new Hash(algorithm.create());
  }

  return {
    createHash,
    createHmac(name: unknown, key: unknown): Hash {
      validateString(name, 'hmac');
      const algorithm = algorithmNamed(runtime, name);
      if (!algorithm) throw invalidDigest(name);
      return new Hash(hmac.create(algorithm, toBytes(key, 'key')));
    },
    hash: (name: unknown, data: unknown, encoding = 'hex') =>
      createHash(name).update(data).digest(encoding),
  };
}
