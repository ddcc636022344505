import { nodeError } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { withUnmodelled, withUnmodelledValues } from '../../base/unmodelled.ts';
import { toBytes } from '../buffer/buffer.ts';
import { hashFunctions } from './hashes.ts';
import { keyFunctions } from './keys.ts';
import { randomFunctions } from './random.ts';

const UNMODELLED = `Certificate Cipheriv Decipheriv DiffieHellman DiffieHellmanGroup ECDH Hash Hmac
  KeyObject Sign Verify X509Certificate argon2 argon2Sync checkPrime checkPrimeSync createCipher
  createCipheriv createDecipher createDecipheriv createDiffieHellman createDiffieHellmanGroup
  createECDH createPrivateKey createPublicKey createSecretKey createSign createVerify decapsulate
  diffieHellman encapsulate generateKey generateKeyPair generateKeyPairSync generateKeySync
  generatePrime generatePrimeSync getCipherInfo getCiphers getCurves getDiffieHellman getFips
  getHashes hkdf hkdfSync privateDecrypt privateEncrypt pseudoRandomBytes publicDecrypt
  publicEncrypt randomUUIDv7 secureHeapUsed setEngine setFips sign verify`.split(/\s+/);

function timingSafeEqual(first: unknown, second: unknown): boolean {
  const [a, b] = [toBytes(first, 'buf1'), toBytes(second, 'buf2')];
  if (a.length === b.length) return a.every((byte, index) => byte === b[index]);
  const message = 'Input buffers must have the same byte length';
  throw nodeError(RangeError, 'ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH', message);
}

/** The global `crypto`. */
export function createWebCrypto(runtime: NodeRuntime): object {
  const { getRandomValues, randomUUID } = runtime.use(randomFunctions);
  return withUnmodelledValues(runtime, 'crypto', { getRandomValues, randomUUID }, ['subtle']);
}

export function createCrypto(runtime: NodeRuntime): object {
  const crypto = {
    ...hashFunctions(runtime),
    ...keyFunctions(runtime),
    ...runtime.use(randomFunctions),
    timingSafeEqual,
    webcrypto: runtime.use(createWebCrypto),
  };
  withUnmodelled(runtime, 'crypto', crypto, UNMODELLED);
  return withUnmodelledValues(runtime, 'crypto', crypto, ['constants', 'subtle']);
}
