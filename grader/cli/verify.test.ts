import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, scratchFolder } from './testing/run-cli.ts';

const MAJOR = Number.parseInt(process.versions.node, 10);
const TICK = "process.nextTick(() => console.log('tick'));\nconsole.log('script');";
const UNMODELLED = "require('v8'); console.log('script');";
const FRAGILE = "setTimeout(() => console.log('a'), 38);\nsetTimeout(() => console.log('b'), 20);";

function course(source: string, manifest = '') {
  const cwd = scratchFolder({
    'one/program.cjs': source,
    'one/exercise.yaml': `version: 1\ntitle: One\nnode: ${MAJOR}\n${manifest}`,
  });
  const evidence = join(cwd, 'one', 'program.cjs.evidence.json');
  return {
    cwd,
    record: (...flags: string[]) => runCli(['record', '.', ...flags], { cwd }),
    evidence: () => readFileSync(evidence, 'utf8'),
    edit(change: (data) => void) {
      const data = JSON.parse(readFileSync(evidence, 'utf8'));
      change(data);
      writeFileSync(evidence, JSON.stringify(data));
    },
    async failures() {
      const result = await runCli(['verify', '--exercises', '.', '--json'], { cwd });
      const { checked, failures } = result.json();
      expect([checked, result.status]).toEqual([1, failures.length > 0 ? 1 : 0]);
      return failures.map(({ message }) => message).join('\n');
    },
  };
}

test('an exercise verifies once it is recorded, and until it is changed', async () => {
  const { cwd, record, failures } = course(TICK, 'tier: guaranteed');
  expect(await failures()).toContain('has no evidence');
  await record();
  expect(await failures()).toBe('');
  appendFileSync(join(cwd, 'one', 'program.cjs'), '\n// changed');
  expect(await failures()).toContain('has changed since');
});

test('recording again keeps the runs, and an outdated analysis is mended without new ones', async () => {
  const { record, failures, evidence, edit } = course(TICK);
  await record();
  const recorded = evidence();
  expect((await record()).stdout).toContain('1 already up to date');
  edit((data) => (data.models[0].analysis.orders[0].cost = 7));
  expect(await failures()).toContain('is no longer the one in its evidence');
  await record('--no-runs');
  expect(evidence()).toBe(recorded);
  await record('--again');
  expect(JSON.parse(evidence()).recordings.map(({ id }) => recorded.includes(id))).toEqual([false]);
});

test.each([TICK, UNMODELLED])(
  'evidence that real Node does not bear out fails: %s',
  async (source) => {
    const { record, failures, edit } = course(source);
    await record();
    edit((data) => data.recordings[0].orders[0].lines.push('forged'));
    expect(await failures()).toContain('never what the evidence says');
  },
);

test("another Node's runs are held against the loop too", async () => {
  const { record, failures, edit } = course(TICK);
  await record();
  edit(({ recordings }) => {
    const orders = [{ ...recordings[0].orders[0], lines: ['tick', 'script'] }];
    recordings.push({ id: 'other', runtime: { ...recordings[0].runtime, node: '12.0.0' }, orders });
  });
  expect(await failures()).toContain('Node 12.0.0');
});

// Windows' coarse timers give these delays another tier.
test.skipIf(process.platform === 'win32')('a fragile exercise must say so', async () => {
  const { cwd, record, failures } = course(FRAGILE);
  await record();
  expect(await failures()).toMatch(/It is fragile: a stall of 18 ms/);
  appendFileSync(join(cwd, 'one', 'exercise.yaml'), 'tier: fragile');
  expect(await failures()).toBe('');
});

test('a wrong tier and a decoy that prints are both reported', async () => {
  const { record, failures } = course(TICK, 'tier: race\ndecoys: [Tick, never]');
  await record();
  expect(await failures()).toMatch(/decoy "Tick".*\n.*"tier: race".*guaranteed/);
});

test('bare programs need no evidence, and a broken one does not hide the rest', async () => {
  const cwd = scratchFolder({
    'good.js': TICK,
    'broken.js': 'let = ;',
    'path.js': 'console.log(__dirname)',
  });
  const { checked, failures } = (
    await runCli(['verify', '--exercises', '.', '--json'], { cwd })
  ).json();
  expect([checked, failures.map(({ exercise }) => exercise)]).toEqual([3, ['broken', 'path']]);
});
