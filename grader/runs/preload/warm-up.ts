import fs from 'node:fs';
import { sleep, stall } from './clock.ts';

const LONGEST_DELAY = 2 ** 31 - 1;
const WARM_UP_ROUNDS = 20;
const LOADED_ON_FIRST_USE = ['fs/promises', 'internal/fs/read/context'];

/** A first `console.log` takes many ms, which would hide every order that needs a quick program. */
export function warmUp(hashes = false): void {
  for (const name of LOADED_ON_FIRST_USE) preload(name);
  if (hashes) require('node:crypto').pbkdf2Sync('warm', 'up', 1, 8, 'sha256');
  // This stream never completes a write, so it queues no tick.
  const Stream = process.stdout.constructor as new (
    fd: number,
    options: object,
  ) => NodeJS.WriteStream;
  for (let round = 0; round < WARM_UP_ROUNDS; round++) {
    const sink = new Stream(1, { autoClose: false });
    const write = sink._write;
    sink._write = (_chunk, encoding) => write.call(sink, Buffer.alloc(0), encoding, () => {});
    new console.Console(sink).log('warm %d', round, { round: [round] });
    clearTimeout(setTimeout(() => {}, LONGEST_DELAY));
    clearImmediate(setImmediate(() => {}));
    fs.statSync('.');
    stall(0);
    sleep(0.001);
  }
  const streams: { write?: unknown }[] = [process.stdout, process.stderr];
  for (const stream of streams) stream.write = () => true;
  console.log('warm');
  console.error('warm');
  for (const stream of streams) delete stream.write;
}

function preload(name: string): void {
  try {
    require(name);
  } catch {
    // This Node has it under another name, and will load it itself.
  }
}
