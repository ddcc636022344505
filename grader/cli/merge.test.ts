import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, scratchFolder } from './testing/run-cli.ts';

const MAJOR = Number.parseInt(process.versions.node, 10);
const PROGRAM = "process.nextTick(() => console.log('tick'));\nconsole.log('script');";

/** Records a shard here, then makes copies that pose as other machines'. */
async function matrix() {
  const cwd = scratchFolder({ 'course/p.js': PROGRAM });
  await runCli(['record', 'course', '--out', 'own.json'], { cwd });
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  const pose = (name: string, platform: string, change = (_evidence) => {}) => {
    const shard = JSON.parse(read('own.json'));
    const { evidence } = shard.programs[0];
    evidence.recordings[0].id = name;
    evidence.recordings[0].runtime.platform = platform;
    for (const { profiles } of evidence.models)
      for (const profile of profiles) profile.platform = platform;
    change(evidence);
    writeFileSync(join(cwd, name), JSON.stringify(shard));
  };
  pose('a.json', 'linux');
  pose('b.json', 'darwin');
  return {
    cwd,
    read,
    pose,
    cli: (...args: string[]) => runCli(args, { cwd, input: 'tick\nscript' }),
  };
}

test('merging is independent of order, and counts no shard twice', async () => {
  const { cli, read } = await matrix();
  await cli('merge', 'a.json', 'b.json', '--out', 'ab.json');
  await cli('merge', 'b.json', 'ab.json', 'a.json', 'b.json', '--out', 'again.json');
  expect(read('again.json')).toBe(read('ab.json'));
  expect(JSON.parse(read('ab.json')).programs[0].evidence.recordings).toHaveLength(2);

  await cli('merge', 'ab.json', '--exercises', 'course', '--write');
  await cli('merge', 'a.json', '--exercises', 'course', '--write');
  expect(JSON.parse(read('course/p.js.evidence.json'))).toEqual(
    JSON.parse(read('ab.json')).programs[0].evidence,
  );
});

test('a missing shard and a stale one are named', async () => {
  const { cwd, cli, pose } = await matrix();
  const missing = await cli(
    'merge',
    'a.json',
    'b.json',
    '--expect',
    `linux-${MAJOR},macos,windows-${MAJOR}`,
  );
  expect(missing).toMatchObject({
    status: 2,
    stderr: `looplab: The shard for Node ${MAJOR} on Windows is missing. Record it, and name it too.\n`,
  });

  pose('old.json', 'win32', (evidence) => (evidence.programHash = 'other'));
  expect((await cli('merge', 'old.json', 'a.json', 'b.json')).stderr).toMatch(
    /^looplab: old\.json is stale[^\n]*p\.js[^\n]*\n$/,
  );
  appendFileSync(join(cwd, 'course', 'p.js'), ';');
  expect((await cli('merge', 'a.json', '--exercises', 'course')).stderr).toContain(
    'a.json is stale',
  );
  expect((await cli('check', 'course/p.js', '-', '--evidence', 'a.json')).stderr).toContain(
    'as it is now',
  );
});

test('an order that the loop forbids fails the merge, is tabled, and still wins the mark', async () => {
  const { cli, pose } = await matrix();
  pose('c.json', 'win32', ({ recordings }) => recordings[0].orders[0].lines.reverse());
  const merged = await cli(
    'merge',
    'a.json',
    'c.json',
    '--out',
    'all.json',
    '--format',
    'markdown',
  );
  expect(merged).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('on Windows printed an order that our loop forbids'),
  });
  expect(merged.stdout).toContain(`| p.js | Windows ${MAJOR} | tick → script |`);

  const check = async (...flags: string[]) =>
    (await cli('check', 'course/p.js', '-', '--evidence', 'all.json', '--json', ...flags)).json();
  expect(await check()).toMatchObject({
    verdict: 'correct',
    bySystem: { linux: 'wrong', win32: 'correct' },
  });
  expect(await check('--platform', 'Linux')).toMatchObject({ verdict: 'wrong' });
  expect(
    (await cli('check', 'course/p.js', '-', '--evidence', 'all.json', '--platform', 'macos'))
      .stderr,
  ).toContain('no runs of');
});
