import { expect, test } from '@playwright/test';
import { openPlayground } from '../testing/sandbox.ts';

const TIMERS = `setTimeout(() => console.log(4), 4);
console.log('a');
setTimeout(() => console.log(3), 3);
console.log('b');
setTimeout(() => console.log(2), 2);`;
const CRASH = `let config;
console.log('starting');
setImmediate(() => { config = { port: 80 }; });
setTimeout(() => config.port, 0);`;

async function open(page) {
  const sandbox = await openPlayground(page);
  const races = sandbox.root.locator('.races');
  return {
    ...sandbox,
    races,
    orders: sandbox.root.getByRole('group', { name: 'Possible orders' }),
    searched: () => expect(races).not.toHaveAttribute('aria-busy'),
  };
}

test('a race is pointed out beside the output, with a way to its other orders', async ({
  page,
}) => {
  const sandbox = await open(page);
  await sandbox.run(TIMERS);
  await expect(sandbox.races).toContainText('This program races');
  await expect(sandbox.lines).toHaveText(['a', 'b', '2', '3', '4']);
  await sandbox.button('See the other orders').click();
  await sandbox.button('Replay order 2').click();
  await expect(sandbox.outcome).toContainText('replayed schedule');
  await expect(sandbox.races).toContainText('This program races');

  await sandbox.button('Predict first').click();
  await expect(sandbox.races).toBeEmpty();
  await sandbox.run("console.log('alone');");
  await sandbox.searched();
  await expect(sandbox.races).toBeEmpty();
});

test('an edit drops the notice, and ends a search that is under way', async ({ page }) => {
  const sandbox = await open(page);
  await sandbox.run(TIMERS);
  await expect(sandbox.races).toContainText('This program races');
  await sandbox.code.fill(CRASH);
  await expect(sandbox.races).toBeEmpty();

  // The edit comes at the moment when the search starts, so the output must be there already.
  const editedOver = sandbox.races.evaluate(
    (races) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!races.ariaBusy) return;
          observer.disconnect();
          const root = races.closest('loop-sandbox');
          root.querySelector('code-editor').dispatchEvent(new Event('edit', { bubbles: true }));
          resolve(root.querySelector('[role=log]').textContent);
        });
        observer.observe(races, { attributes: true });
      }),
  );
  await sandbox.button('Run').click();
  expect(await editedOver).toBe('starting');
  await expect(page.locator('iframe[sandbox]')).toHaveCount(0);
  await sandbox.searched();
  await expect(sandbox.races).toBeEmpty();
});

test('orders with one stdout show their stderr and exit status', async ({ page }) => {
  const sandbox = await open(page);
  await sandbox.run(CRASH);
  await expect(sandbox.races).toContainText('exits with status 1 if');
  await sandbox.button('See the other orders').click();
  await expect(sandbox.orders.locator('.printed')).toHaveText([
    /^startingexit status 0$/,
    /^startingstderr TypeError.*exit status 1$/,
  ]);
  await sandbox.button('Replay order 2').click();
  await expect(sandbox.outcome).toContainText('exit status 1');
});

test('a prediction is about stdout, and a race outside it is pointed out', async ({ page }) => {
  const sandbox = await open(page);
  await sandbox.code.fill(CRASH);
  await sandbox.button('Predict first').click();
  const quiz = sandbox.root.getByRole('group', { name: 'Quiz' });
  await expect(quiz).toContainText('on standard output');
  await quiz.getByRole('textbox').fill('starting');
  await sandbox.button('Mark my prediction').click();
  await expect(quiz.locator('.answer')).toHaveText('correct according to our loop');
  await expect(quiz).toContainText(/Outside stdout, this program races.*exits with status 1/);
});

test('output that depends on chance is pointed out, with its line', async ({ page }) => {
  const sandbox = await open(page);
  await sandbox.run('console.log(Math.random());');
  await expect(sandbox.races).toContainText('can depend on Math.random() (line 1)');
  await expect(sandbox.button('See the other orders')).toHaveCount(0);
});
