import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../../library/package-root.ts';
import { classroom } from './testing/classroom.ts';

test("the instructor's guide takes the example class from its download to Canvas", async () => {
  const { run, rows, text, cwd } = classroom({});
  cpSync(join(packageRoot, 'examples'), cwd, { recursive: true });
  const guide = readFileSync(join(packageRoot, 'docs', 'instructor.md'), 'utf8');
  const [, walk] = guide.split(/^## /m);
  const commands = walk
    .match(/(?<=^looplab ).*/gm)
    .map((line) => line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', '')));
  const quiz = () => Object.fromEntries(rows('results/canvas.csv').map((row) => [row[3], row[5]]));
  const [first, ...rest] = commands;

  expect((await run(...first)).status).toBe(0);
  expect(quiz()).toMatchObject({ s003: '7.64', s005: '10', s007: 'EX', s009: '', s012: '' });
  for (const command of rest) expect((await run(...command)).status).toBe(0);
  const settled = quiz();
  expect(settled).toMatchObject({ s003: '9', s008: '7.32', s009: '', s012: '6.04' });

  expect((await run(...first, '--json')).json().problems).toEqual([]);
  expect(quiz()).toEqual(settled);
  expect(text('results/report.html')).toContain('A program has one right order');
});
