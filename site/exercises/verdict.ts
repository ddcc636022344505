import { howItWasRead } from '../../grader/marking/how-read.ts';
import { lessonAddress } from '../shared/addresses.ts';
import { element } from '../shared/dom.ts';
import { VERDICT_TONES, verdictTitle } from '../shared/verdicts.ts';
import type { ShownMark } from './workspace/workspace.ts';

/** A longer list would push the buttons out of sight, and the explanation names the case that fails. */
const MAX_LISTED_CASES = 15;

/** Boxes the indented parts of an explanation, which are lists such as a program's output. */
function setOffListings(text: string): (Node | string)[] {
  const rows = (listing: string) =>
    listing.split(/(?<=\n)/).map((line) => element('span', {}, line));
  return text
    .split(/((?:^ {2}.*\n?)+)/m)
    .map((part, index) => (index % 2 ? element('span', { class: 'listed' }, ...rows(part)) : part));
}

/** A mark in the grader's own words. They quote the learner, so they only ever become text. */
export function verdictNote(mark: ShownMark, ...actions: readonly (Node | false)[]): HTMLElement {
  const { verdict, score } = mark;
  const href = 'lesson' in mark && mark.lesson !== null && lessonAddress(mark.lesson);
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
    { class: `ll-note ll-stack ${VERDICT_TONES[verdict]}` },
    element(
      'p',
      { class: 'headline' },
      element('strong', {}, verdictTitle(verdict)),
      verdict !== 'unmarked' && ` Score ${Number(score.toFixed(2))} of 1`,
    ),
    element('p', { class: 'explanation' }, ...setOffListings(mark.explanation)),
    reading !== '' && element('p', { class: 'll-small' }, reading),
    cases.length > 1 && element('ul', { class: 'cases' }, ...cases),
    element(
      'p',
      { class: 'll-row' },
      ...actions,
      href && element('a', { class: 'll-button', href }, 'Read the lesson on this rule'),
    ),
  );
}
