/** Logs where a program turns from one of stdout and stderr to the other. Both stay plain files. */
import { fstatSync, openSync, writeSync } from 'node:fs';
import type { Turn } from './protocol.ts';
import { intercept } from './wrap.ts';

const WRITES = ['writeBuffer', 'writeBuffers', 'writeString', 'writeFileUtf8'];

export function logTurns(path: string): void {
  const file = openSync(path, 'a');
  let last: unknown;
  let otherSize = -1;
  // Sizes, and not counts of calls, take in what Node itself or a child process has written.
  const log = (descriptor: 1 | 2): void => {
    const other = fstatSync(3 - descriptor).size;
    if (descriptor === last && other === otherSize) return;
    [last, otherSize] = [descriptor, other];
    const turn: Turn = [descriptor, fstatSync(1).size, fstatSync(2).size];
    writeSync(file, `${JSON.stringify(turn)}\n`);
  };
  // A first call is slow, and the program should not pay for it.
  log(1);
  const binding: unknown = Reflect.get(process, 'binding')('fs');
  for (const name of WRITES) {
    intercept(binding, name, (original, self, args) => {
      if (args[0] === 1 || args[0] === 2) log(args[0]);
      return original.apply(self, args);
    });
  }
}
