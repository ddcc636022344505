import { expect, test } from '@playwright/test';
import { exerciseFile, openExercise } from '../../testing/exercise.ts';
import { expectSameInTerminal } from '../../testing/hand-in.ts';
import { sandboxIn } from '../../testing/sandbox.ts';

const FIX = 'fix-sleep-and-hope';

test('a fix that passes by luck is shown the schedule that breaks it, and a real one passes', async ({
  page,
}) => {
  const bench = await openExercise(page, FIX);
  await bench.code.fill(exerciseFile(`${FIX}/starter.js`).replace(', 50)', ', 5000)'));
  const lucky = await bench.check();
  expect(lucky.verdict).toBe('wrong');
  expect(lucky.explanation).toContain('`findName` answers late');
  await expectSameInTerminal(page, FIX, lucky);

  await bench.button('Replay the run that fails').click();
  const sandbox = sandboxIn(page);
  await expect(sandbox.outcome).not.toBeEmpty();
  await sandbox.slider.press('End');
  await expect(sandbox.log).toContainText('Hello, undefined');

  await bench.code.fill(exerciseFile(`${FIX}/solution.js`));
  const fixed = await bench.check();
  expect(fixed).toMatchObject({ verdict: 'correct', score: 1 });
  await expectSameInTerminal(page, FIX, fixed);
});

test('printing the expected lines is no fix, and neither is a syntax error', async ({ page }) => {
  const bench = await openExercise(page, FIX);
  await bench.code.fill("exports.greet = () => console.log('Hello, Ada');");
  expect((await bench.check()).verdict).toBe('wrong');
  await bench.code.fill('function greet( {');
  const broken = await bench.check();
  expect(broken.verdict).toBe('wrong');
  await expectSameInTerminal(page, FIX, broken);
});

test('a build is solved in TypeScript, and the next goes on from it', async ({ page }) => {
  const bench = await openExercise(page, 'build-timers');
  const unfinished = await bench.check();
  expect(unfinished.verdict).toBe('wrong');
  await expectSameInTerminal(page, 'build-timers', unfinished);

  const solution = exerciseFile('build-timers/solution.ts');
  await bench.code.fill(solution);
  const built = await bench.check();
  expect(built).toMatchObject({ verdict: 'correct', score: 1 });
  await expectSameInTerminal(page, 'build-timers', built);

  await expect(bench.verdict.getByRole('link', { name: 'Next exercise' })).toHaveAttribute(
    'href',
    /build-ticks\/$/,
  );
  await bench.code.fill(`// my last thought\n${solution}`);
  const next = await openExercise(page, 'build-ticks');
  await next.button('Start from my last answer').click();
  await next.root.locator('.cm-editor').waitFor();
  await expect(next.button('Check')).toBeInViewport();
  const stub = '    nextTick(callback: Callback): void {},\n';
  expect(await next.source()).toContain(stub);
  expect((await next.source()).replace(stub, '')).toBe(`// my last thought\n${solution}`);
});

test('the last build, a whole loop, passes in the browser', async ({ page }) => {
  const bench = await openExercise(page, 'build-whole-loop');
  await bench.code.fill(exerciseFile('build-whole-loop/solution.ts'));
  expect((await bench.check()).verdict).toBe('correct');
});

test('the browser has the language of the exercise, and marks polls and doubts as the terminal does', async ({
  page,
}) => {
  const bench = await openExercise(page, FIX);
  await bench.code.fill(`import { setTimeout as sleep } from 'node:timers/promises';
await sleep(Math.random() * 100);
if (Math.sumPrecise || Map.prototype.getOrInsert || Iterator.concat) throw new Error('too new');
export async function greet(findName, callback) {
  let result;
  using done = { [Symbol.dispose]: () => callback(result[0], 'Hello, ' + result.values().drop(1).next().value) };
  findName((...args) => (result = args));
  while (!result) await sleep(10);
}`);
  const polling = await bench.check();
  expect(polling.verdict).toBe('correct');
  await expectSameInTerminal(page, FIX, polling);

  await bench.code.fill("require('node:vm');");
  await bench.button('Check').click();
  await expect(bench.verdict).toContainText('Not marked');
});
