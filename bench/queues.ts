/** Timers against @sinonjs/fake-timers, ticks against Node's own, and growth with size. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createClock } from '@sinonjs/fake-timers';
import { simulate } from '../library/loop.ts';
import { packageRoot } from '../library/package-root.ts';
import { fastest, fastestOfEach, report, runNode } from './measure.ts';

/** Each workload is the text of a program that calls `defer` `count` times, and then `done`. */
const SHAPES = {
  chained: (count: number, defer: string): string =>
    `let left = ${count}; const step = () => { if (--left > 0) ${defer}; else done(); }; ${defer};`,
  'queued at once': (count: number, defer: string): string =>
    `let left = ${count}; const step = () => { if (--left === 0) done(); };
     for (let i = 0; i < ${count}; i++) ${defer};`,
};
const TIMER = 'setTimeout(step, 1 + (left + (typeof i === "number" ? i : 0)) % 100)';
const TICK = 'process.nextTick(step)';
const ROUNDS = 5;

const asProgram = (workload: string): string =>
  `const done = () => console.log('done'); ${workload}`;

function onOurLoop(workload: string): void {
  const { stdout } = simulate({ filename: 'bench.cjs', source: asProgram(workload) });
  if (stdout !== 'done\n') throw new Error('The workload did not finish.');
}

async function onFakeTimers(workload: string): Promise<void> {
  const clock = createClock(0, Infinity);
  new Function('setTimeout', 'done', workload)(clock.setTimeout, () => {});
  await clock.runAllAsync();
}

const onNode = (workload: string): Promise<void> =>
  new Promise((done) => new Function('done', workload)(done));

function peakMegabytes(workload: string): number {
  const library = pathToFileURL(join(packageRoot, 'dist', 'index.js')).href;
  const program = JSON.stringify({ filename: 'bench.cjs', source: asProgram(workload) });
  const script = `import(${JSON.stringify(library)}).then(({ simulate }) => {
    simulate(${program}); console.log(process.resourceUsage().maxRSS / 1024); })`;
  return Number.parseFloat(runNode(['-e', script]));
}

for (const [shape, workloadOf] of Object.entries(SHAPES)) {
  const [timers, moreTimers] = [workloadOf(100_000, TIMER), workloadOf(1_000_000, TIMER)];
  const ticks = workloadOf(1_000_000, TICK);
  const times = await fastestOfEach(ROUNDS, {
    ours: () => onOurLoop(timers),
    more: () => onOurLoop(moreTimers),
    peer: () => onFakeTimers(timers),
  });
  report({
    name: `100,000 timers, ${shape} / fake-timers runAllAsync`,
    ours: times.ours,
    peer: times.peer,
  });
  report({
    name: `1,000,000 timers, ${shape} / 100,000`,
    ours: times.more,
    peer: times.ours,
    atMost: 12,
  });
  report({
    name: `1,000,000 timers, ${shape}: peak memory / limit`,
    ours: peakMegabytes(moreTimers),
    peer: 500,
    atMost: 1,
    unit: 'MB',
  });
  report({
    name: `1,000,000 ticks, ${shape} / native`,
    ours: await fastest(ROUNDS, () => onOurLoop(ticks)),
    peer: await fastest(ROUNDS, () => onNode(ticks)),
    atMost: 3,
  });
}
