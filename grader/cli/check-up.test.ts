import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MODELS } from '../check-up/pool.ts';
import { holding, sit } from '../check-up/testing/simulated-learner.ts';
import { CLI, runCli, scratchFolder } from './testing/run-cli.ts';

const ARGS = ['check-up', '--state', 'state.json'];
const typed = (answers) => answers.map(({ orders }) => `${orders.join(' --- ')}\n`).join('');
const checkUp = (cwd, input, ...flags) => runCli([...ARGS, ...flags], { cwd, input });

test('it goes on where the input ended, names the belief, and mends it in a later run', async () => {
  const cwd = scratchFolder();
  const { answers, knowledge } = sit(holding(MODELS.indexOf('tick-always-first')));
  const begun = await checkUp(cwd, `banana\n${typed(answers.slice(0, 1))}`);
  expect(begun).toMatchObject({ status: 0, stderr: '' });
  expect(begun.stdout).toMatch(/"banana" is not one of.*Real Node 24 printed.*Stopped/s);
  expect(begun.stdout).not.toContain('believe');

  const { stdout } = await checkUp(cwd, typed(answers.slice(1)));
  expect(stdout).toMatch(/Question 2 .*believe “nextTick always beats a promise”/s);
  expect(stdout).toMatch(/Step +Your model +Node.*#a-turn-not-a-priority/s);
  const status = async () => (await checkUp(cwd, '', '--json')).json().misconceptions;
  expect(await status()).toMatchObject([{ id: 'tick-always-first', mended: false }]);

  const later = await checkUp(cwd, typed(sit(holding(), knowledge).answers));
  expect(later.stdout).toMatch(/Asking again.*Mended/s);
  expect(await status()).toMatchObject([{ id: 'tick-always-first', mended: true }]);
});

test('a state of version 1 opens whole', async () => {
  const state = readFileSync(new URL('../check-up/fixtures/state-v1.json', import.meta.url));
  const { stdout } = await checkUp(scratchFolder({ 'state.json': state }), '', '--status');
  expect(stdout).toMatch(/^mended +There is one callback queue.*\nnot mended yet +The delay is/);
});

test.each([
  ['{ "version": 2 }', 'Upgrade looplab'],
  ['{ "name": "something else" }', 'is not a looplab check-up'],
  ['{', 'not valid JSON'],
])('the state %s is refused, and left alone', async (state, cause) => {
  const cwd = scratchFolder({ 'state.json': state });
  const result = await checkUp(cwd, '?\n');
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(readFileSync(join(cwd, 'state.json'), 'utf8')).toBe(state);
});

// Windows has no signals to send to another process.
test.skipIf(process.platform === 'win32')('Ctrl+C stops it, and keeps the answers', async () => {
  const cwd = scratchFolder();
  const child = spawn(process.execPath, [CLI, ...ARGS], { cwd });
  let stdout = '';
  child.stdout.on('data', (chunk) => {
    stdout += chunk;
    if (!child.killed && /Question 2.*It prints/s.test(stdout)) child.kill('SIGINT');
  });
  child.stdin.write('?\n');
  expect(await once(child, 'close')).toEqual([0, null]);
  expect(stdout).toContain('Stopped. Your answers are in state.json');
  expect((await checkUp(cwd, '', '--json')).json().answered).toBe(1);
});
