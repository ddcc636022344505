import { readFileSync } from 'node:fs';

const ENTRIES = [
  ['tour.js', 'One of each', 'A tick, a promise, a file, an immediate and two timers.'],
  ['race.js', 'The famous race', 'A zero timer against an immediate: either can win.'],
  ['await.js', 'Taking turns', 'Two async functions interleave at each await.'],
  ['pool.js', 'A crowded pool', 'Five hashes on four threads, and a file call stuck behind.'],
  ['blocked.js', 'A blocked loop', 'A timer is a minimum, not a promise.'],
  ['starve.js', 'Starved by ticks', 'The loop cannot turn while ticks keep coming.'],
  ['module.mjs', 'Modules differ', 'In an ES module, promises come before ticks.'],
  ['versions.js', 'Node 10 and after', 'When microtasks began to run between callbacks.'],
  ['socket.js', 'A socket, end to end', 'The pending and close phases at work.'],
  ['typed.ts', 'In TypeScript', 'Promise.race and Promise.all over three timers.'],
] as const;

/** The playground's examples. The first is the one that it opens with. */
export const GALLERY = ENTRIES.map(([filename, title, summary]) => ({
  filename,
  title,
  summary,
  source: readFileSync(`site/sandbox/programs/${filename}`, 'utf8').trimEnd(),
}));
