/** A million promise jobs on our loop, against the same on Node's own promises. */
import { simulate } from '../library/loop.ts';
import { fastest, report } from './measure.ts';

const JOBS = 1_000_000;
const ROUNDS = 5;

/** Each calls `done` after its last job. */
const WORKLOADS = {
  'then, chained': `let left = ${JOBS};
    const step = () => { if (--left > 0) Promise.resolve().then(step); else done(); };
    Promise.resolve().then(step);`,
  'then, queued at once': `let left = ${JOBS};
    const step = () => { if (--left === 0) done(); };
    for (let i = 0; i < ${JOBS}; i++) Promise.resolve().then(step);`,
  'then, in one long chain': `let chain = Promise.resolve(0);
    for (let i = 0; i < ${JOBS}; i++) chain = chain.then((n) => n + 1);
    chain.then(done);`,
  'await, chained': `const next = async (n) => n + 1;
    (async () => { for (let n = 0; n < ${JOBS}; ) n = await next(n); done(); })();`,
  'await, queued at once': `let left = ${JOBS};
    const step = async () => { await null; if (--left === 0) done(); };
    for (let i = 0; i < ${JOBS}; i++) step();`,
};

for (const [shape, workload] of Object.entries(WORKLOADS)) {
  const source = `const done = () => { process.exitCode = 7; }; ${workload}`;
  const native = new Function('done', workload);
  report({
    name: `1,000,000 promise jobs: ${shape} / native`,
    ours: await fastest(ROUNDS, () => {
      const { exitCode } = simulate({ filename: 'promises.cjs', source });
      if (exitCode !== 7) throw new Error(`"${shape}" did not reach its end.`);
    }),
    peer: await fastest(ROUNDS, () => new Promise((done) => native(done))),
    atMost: 3,
  });
}
