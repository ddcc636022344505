function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** The host's own globals that a program keeps: the language's, and a few that are plain data. */
export const KEPT_GLOBALS: ReadonlySet<string> = new Set(
  words(`
    globalThis undefined NaN Infinity Object Function Array Number Boolean String Symbol BigInt
    RegExp JSON Reflect Proxy Map Set WeakMap WeakSet Iterator DisposableStack
    AsyncDisposableStack WebAssembly
    Error AggregateError EvalError RangeError ReferenceError SuppressedError SyntaxError TypeError
    URIError ArrayBuffer SharedArrayBuffer DataView Atomics Int8Array Int16Array Int32Array
    Uint8Array Uint8ClampedArray Uint16Array Uint32Array Float16Array Float32Array Float64Array
    BigInt64Array BigUint64Array parseFloat parseInt isFinite isNaN escape unescape decodeURI
    decodeURIComponent encodeURI encodeURIComponent eval constructor
    URL URLSearchParams TextEncoder TextDecoder atob btoa`),
);

/** Node has these. Unless a built-in module supplies one, reading it stops the run by name. */
export const NODE_GLOBALS: readonly string[] = words(`
  AbortController AbortSignal Blob BroadcastChannel Buffer
  ByteLengthQueuingStrategy CloseEvent CompressionStream CountQueuingStrategy Crypto CryptoKey
  CustomEvent DOMException DecompressionStream Event EventTarget File FinalizationRegistry FormData
  Headers MessageChannel MessageEvent MessagePort Performance PerformanceEntry PerformanceMark
  PerformanceMeasure PerformanceObserver ReadableStream Request Response SubtleCrypto
  TextDecoderStream TextEncoderStream TransformStream URLPattern WebSocket
  WritableStream crypto fetch navigator performance`);
