import { howItWasRead } from '../../grader/marking/how-read.ts';
import type { Verdict } from '../../grader/marking/mark.ts';
import { lessonAddress } from '../shared/addresses.ts';
import { element } from '../shared/dom.ts';
import type { AnyMark } from './workspace/workspace.ts';

const HEADLINES: Record<Verdict, { readonly tone: string; readonly words: string }> = {
  correct: { tone: 'good', words: 'Correct' },
  possible: { tone: 'warn', words: 'Possible' },
  unlikely: { tone: 'warn', words: 'Unlikely' },
  wrong: { tone: 'bad', words: 'Wrong' },
  missing: { tone: '', words: 'Missing' },
  unmarked: { tone: 'warn', words: 'Not marked' },
};

/** A longer list would push the buttons out of sight, and the explanation names the case that fails. */
const MAX_LISTED_CASES = 15;

export const verdictBadge = (verdict: Verdict): HTMLElement =>
  element('span', { class: `ll-badge ${HEADLINES[verdict].tone}` }, verdict);

/** The grader indents what it lists, such as output. Every character is kept. */
function setOffListings(text: string): (Node | string)[] {
  const rows = (listing: string) =>
    listing.split(/(?<=\n)/).map((line) => element('span', {}, line));
  return text
    .split(/((?:^ {2}.*\n?)+)/m)
    .map((part, index) => (index % 2 ? element('span', { class: 'listed' }, ...rows(part)) : part));
}

/** A mark in the grader's own words. They quote the learner, so they only ever become text. */
export function verdictNote(mark: AnyMark, ...actions: readonly (Node | false)[]): HTMLElement {
  const { tone, words } = HEADLINES[mark.verdict];
  const lesson = 'lesson' in mark && mark.lesson;
  const reading = 'steps' in mark ? howItWasRead(mark) : '';
  const tried = 'cases' in mark ? mark.cases : [];
  const cases = (tried.length > MAX_LISTED_CASES ? [] : tried).map(({ name, passed }) =>
    element(
      'li',
      { class: passed ? 'passed' : 'failed' },
      element('b', {}, passed ? 'passes' : 'fails'),
      name,
    ),
  );
  return element(
    'div',
    { class: `ll-note ${tone}` },
    element(
      'p',
      { class: 'headline' },
      element('strong', {}, words),
      mark.verdict !== 'unmarked' && ` Score ${Number(mark.score.toFixed(2))} of 1`,
    ),
    element('p', { class: 'explanation' }, ...setOffListings(mark.explanation)),
    reading !== '' && element('p', { class: 'how' }, reading),
    cases.length > 1 && element('ul', { class: 'cases' }, ...cases),
    element(
      'p',
      { class: 'actions' },
      ...actions,
      Boolean(lesson) &&
        element(
          'a',
          { class: 'll-button', href: lessonAddress(lesson || '') },
          'Read the lesson on this rule',
        ),
    ),
  );
}

export function actionButton(label: string, act: () => void): HTMLButtonElement {
  const button = element('button', { type: 'button', class: 'll-button' }, label);
  button.addEventListener('click', act);
  return button;
}
