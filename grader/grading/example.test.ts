import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../../library/package-root.ts';
import { classroom } from './testing/classroom.ts';

test('the example class goes from its download to Canvas, on the built-in course', async () => {
  const example = (name) => join(packageRoot, 'examples', name);
  const { run, rows, text } = classroom({});
  const canvas = ['--canvas', example('canvas-export.csv'), '--assignment', 'Quiz 1'];
  const result = await run(
    'grade',
    example('responses.csv'),
    '--answered',
    ...canvas,
    '--out',
    'r',
    '--json',
  );
  const { students, problems } = result.json();
  expect(problems).toEqual([]);
  expect(students).toHaveLength(11);
  const quiz = Object.fromEntries(rows('r/canvas.csv').map((row) => [row[3], row[6]]));
  expect(quiz).toMatchObject({ s005: '10', s007: 'EX', s009: '' });
  expect(text('r/report.html')).toContain('A program has one right order');
});
