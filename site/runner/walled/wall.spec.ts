import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { toFragment } from '../../sandbox/share-link.ts';
import { openPlayground } from '../../testing/sandbox.ts';
import { BROWSERS, test } from './testing/browsers.ts';
import { openWorkers } from './testing/open-workers.ts';

const openLink = (page, source) =>
  openPlayground(page, `playground/${toFragment({ source, filename: 'main.js' })}`);

/**
 * The loop hides most of the worker from a program, but the wall must hold without that. So these
 * tests hand code straight to the worker, and run the same code in a plain one to show that it works.
 */
async function workersIn(page, baseURL) {
  await openWorkers(page, baseURL);
  return (kind, code) => page.evaluate(([name, text]) => globalThis[name](text), [kind, code]);
}

for (const browser of BROWSERS) {
  test(`in ${browser}, walled code can neither read nor change the page's storage`, async ({
    pageIn,
    baseURL,
  }) => {
    const page = await pageIn(browser);
    const inWorker = await workersIn(page, baseURL);
    await page.evaluate(async () => {
      await new Promise((resolve) => {
        indexedDB.open('progress').onsuccess = ({ target }) => resolve(target.result.close());
      });
      await caches.open('course');
    });
    const read = `Promise.allSettled([
    (async () => (await indexedDB.databases()).map(({ name }) => name))(),
    (async () => caches.keys())(),
    (async () => Object.keys(localStorage))(),
  ]).then((results) => results.flatMap(({ value = [] }) => value))`;
    const wipe = `Promise.allSettled([
    new Promise((resolve) => { indexedDB.deleteDatabase('progress').onsuccess = resolve; }),
    (async () => caches.delete('course'))(),
  ]).then(() => 'tried')`;

    expect(await inWorker('walled', read)).toEqual([]);
    await inWorker('walled', wipe);
    expect(await inWorker('plain', read)).toEqual(['progress', 'course']);
    await inWorker('plain', wipe);
    expect(await inWorker('plain', read)).toEqual([]);
  });

  test(`in ${browser}, walled code cannot reach a server`, async ({ pageIn, baseURL }) => {
    const reached = new Set();
    const server = createServer((request, response) => {
      reached.add(request.url);
      response
        .writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Content-Type': 'text/javascript' })
        .end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const host = `127.0.0.1:${server.address().port}`;
    const code = `Promise.allSettled([
    () => fetch('http://${host}/fetch'),
    () => import('http://${host}/import'),
    () => importScripts('http://${host}/script'),
    () => { const xhr = new XMLHttpRequest(); xhr.open('GET', 'http://${host}/xhr', false); xhr.send(); },
    () => new Promise((end) => { new WebSocket('ws://${host}/socket').onerror = end; }),
    () => new Promise((end) => { new EventSource('http://${host}/events').onerror = end; }),
  ].map(async (attempt) => attempt())).then(({ length }) => length)`;
    try {
      const inWorker = await workersIn(await pageIn(browser), baseURL);
      expect(await inWorker('walled', code)).toBe(6);
      expect([...reached]).toEqual([]);
      await inWorker('plain', code);
      expect([...reached].sort()).toEqual([
        '/events',
        '/fetch',
        '/import',
        '/script',
        '/socket',
        '/xhr',
      ]);
    } finally {
      server.close().closeAllConnections();
    }
  });

  test(`${browser} under test reaches 127.0.0.1, and no host by name`, async ({ pageIn }) => {
    const reached = [];
    const server = createServer(({ url, headers }, response) => {
      if (url === '/page') reached.push(headers.host.split(':')[0]);
      response.end('reached');
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    try {
      const page = await pageIn(browser);
      const open = (host) => page.goto(`http://${host}:${server.address().port}/page`);
      await open('127.0.0.1');
      await expect(open('localhost')).rejects.toThrow();
      expect(reached).toEqual(['127.0.0.1']);
    } finally {
      server.close().closeAllConnections();
    }
  });
}

test("a share link's program runs behind the wall, and leaves the page and the progress alone", async ({
  page,
}) => {
  const sandbox = await openLink(
    page,
    `const attempts = [
      () => { document.title = 'changed'; },
      () => { top.location = 'about:blank'; },
      () => localStorage.clear(),
      () => postMessage('hello'),
      
    ];
    for (const attempt of attempts) {
      try { attempt(); console.log('done'); } catch { console.log('refused'); }
    }`,
  );
  await page.evaluate(() => localStorage.setItem('progress', 'mine'));
  const [worker] = await Promise.all([page.waitForEvent('worker'), sandbox.run()]);
  expect(worker.url()).toMatch(/^blob:null\//);
  await expect(sandbox.lines).toHaveText(Array(4).fill('refused'));
  await expect(page).toHaveTitle(/^Playground/);
  expect(await page.evaluate(() => localStorage.getItem('progress'))).toBe('mine');
});

test('output, function names and errors stay text', async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  const sandbox = await openLink(
    page,
    `const text = '${markup}';\nsetTimeout({ [text]() { console.log(text); throw new Error(text); } }[text]);`,
  );
  await sandbox.run();
  await sandbox.lines.first().click();
  await expect(sandbox.lines.first()).toHaveText(markup);
  await expect(sandbox.sentence).toContainText(markup);
  await expect(sandbox.chips('Call stack').last()).toContainText(markup);
  await sandbox.button('Can this print something else?').click();
  await expect(sandbox.root.locator('.printed')).toHaveText(
    `${markup}stderr Error: ${markup}exit status 1`,
  );
  await expect(sandbox.root.locator('img[src]')).toHaveCount(0);
});

test('the page answers while a program hangs, and Stop ends its worker', async ({ page }) => {
  // One endless step, which none of the loop's own limits can count.
  const sandbox = await openLink(page, "/^(a+)+$/.test('a'.repeat(80) + 'b');");
  const [worker] = await Promise.all([page.waitForEvent('worker'), sandbox.button('Run').click()]);
  await sandbox.button('Share').click();
  await expect(sandbox.root.getByLabel('Share link')).toBeVisible();
  await Promise.all([worker.waitForEvent('close'), sandbox.button('Stop').click()]);
  await expect(sandbox.outcome).toHaveText('stopped');
  await sandbox.run("console.log('again');");
  await expect(sandbox.lines).toHaveText(['again']);
});

test('a job that outlasts its time limit is ended, and says so', async ({ page, baseURL }) => {
  const inWorker = await workersIn(page, baseURL);
  await expect(inWorker('hurried', 'for (;;);')).rejects.toThrow('stopped after 0.5 seconds');
});

test('endless ticks and a flood of output end in a message, with the output kept', async ({
  page,
}) => {
  const sandbox = await openLink(
    page,
    "console.log('before');\n(function again() { process.nextTick(again); })();",
  );
  await sandbox.run();
  await expect(sandbox.lines).toHaveText(['before']);
  await expect(sandbox.log.locator('.ll-note')).toContainText(/tick/i);

  await sandbox.run('for (let i = 1; ; i++) console.log(i);');
  await expect(sandbox.log.locator('.ll-note')).toContainText(/output|print/i);
  expect(await sandbox.lines.count()).toBeLessThanOrEqual(50);
  await sandbox.button('First step').click();
  await expect(sandbox.lines.first()).toHaveText('1');
  await sandbox.button('Later').click();
  await expect(sandbox.lines.first()).toHaveText('51');
});
