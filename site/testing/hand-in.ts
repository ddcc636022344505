import { dirname, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { node } from '../../scripts/testing/pack.ts';

/** Presses a button that downloads a file, and returns where the file went. */
export async function download(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name }).click(),
  ]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/** Exports in a tab of its own, so that the page under test stays as it is. */
export async function exportAnswers(context, student = 'ada') {
  const page = await context.newPage();
  await page.goto('progress/');
  await page.getByLabel('Your name or student id').fill(student);
  const path = await download(page, 'Export my answers');
  await page.close();
  return path;
}

const looplabBeside = async (file, ...args) =>
  (await node(dirname(file), resolve('dist/looplab.js'), ...args)).stdout;

/** The student whose export that is, as the command line grades it. */
export async function gradeOf(file) {
  const graded = await looplabBeside(file, 'grade', file, '--json', '--allow-partial-box');
  return JSON.parse(graded).students[0];
}

const words = (text) => text.trim().split(/\s+/).join(' ');

/** Exports the answers, and has the command line give the page's mark in the page's words. */
export async function expectSameInTerminal(page, exercise, mark) {
  const file = await exportAnswers(page.context());
  const looplab = (...args) => looplabBeside(file, ...args);
  const options = ['--only', exercise, '--json', '--record', 'r.json', '--allow-partial-box'];
  const graded = await looplab('grade', file, ...options);
  const { students, problems } = JSON.parse(graded);
  expect(problems).toEqual([]);
  expect(students[0].answers).toMatchObject([
    { exercise, verdict: mark.verdict, score: expect.closeTo(mark.score, 1) },
  ]);
  expect(words(await looplab('appeal', 'r.json', 'ada', exercise))).toContain(
    `Why: ${words(mark.explanation)} Arithmetic:`,
  );
}
