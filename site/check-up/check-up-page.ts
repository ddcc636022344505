import { readOrders } from '../../grader/check-up/answer.ts';
import type { Answered } from '../../grader/check-up/belief.ts';
import type { Conclusion, Knowledge } from '../../grader/check-up/knowledge.ts';
import { type CheckUpQuestion, nextQuestion } from '../../grader/check-up/next-question.ts';
import { isRight, vocabularyOf } from '../../grader/check-up/pool.ts';
import { splitWords, type Words } from '../../grader/check-up/pool-format.ts';
import {
  describeAnswered,
  describeOutcome,
  evidenceOn,
  puzzleProgram,
  questionTitle,
  REAL_OUTPUT,
} from '../../grader/check-up/wording.ts';
import { answerOf } from '../../grader/marking/answer.ts';
import { listingRows } from '../evidence/listing-rows.ts';
import { AnswerForm } from '../exercises/predict/answer-form.ts';
import { believedIn, CHECK_UP, knowledgeIn } from '../progress/check-up.ts';
import { journalFact } from '../progress/journal.ts';
import { progress, watchProgress } from '../progress/progress.ts';
import { toFragment } from '../sandbox/share-link.ts';
import { withBase } from '../shared/addresses.ts';
import { callout, element, find } from '../shared/dom.ts';
import { findingCard } from './finding-card.ts';

const page = find(document, '.check-up');
const title = find(page, '.question-title');
const bench = find(page, '.bench');
const verdict = find(bench, '.marking');
const next = find(bench, '.next');
const form = new AnswerForm(find(bench, '.answer-form'));

/** Misconceptions that were asked about again in this check-up, and wait for the next. */
const resting = new Set<string>();
let question: CheckUpQuestion | undefined;
let answersShown = -1;

function setAsking(isAsking: boolean): void {
  find(bench, '.answer-form').hidden = find(bench, '.asking').hidden = !isAsking;
  find(bench, '.answered').hidden = find(bench, '.onward').hidden = isAsking;
}

function ask(): void {
  const { entries } = progress;
  const knowledge = knowledgeIn(entries);
  question = nextQuestion(knowledge, resting, believedIn(entries));
  const program = puzzleProgram(question.puzzle);
  title.textContent = questionTitle(question, knowledge);
  find(bench, '.filename').textContent = program.filename;
  find(bench, '.module-kind').textContent = program.filename.endsWith('.mjs')
    ? 'ES module'
    : 'CommonJS';
  find(bench, '.listing').replaceChildren(...listingRows(program.source));
  find<HTMLAnchorElement>(bench, '.step').href = withBase('/playground/') + toFragment(program);
  form.value = '';
  form.offer(vocabularyOf(question.puzzle));
  verdict.replaceChildren();
  for (const card of page.querySelectorAll('details')) card.open = false;
  setAsking(true);
  bench.ariaBusy = 'false';
}

function check(): void {
  if (!question) return;
  const orders = readOrders(form.value, question.puzzle);
  if (typeof orders === 'string') verdict.replaceChildren(callout('warn', orders));
  else answer(orders);
}

function answer(orders: readonly Words[]): void {
  if (!question) return;
  const { puzzle, recheck } = question;
  question = undefined;
  const given = { puzzle: puzzle.filename, orders, recheck };
  const outcome = knowledgeIn(progress.entries).learn(given);
  progress.add(journalFact(CHECK_UP, given));

  const isOver = outcome.kind === 'named' || outcome.kind === 'nothing-found';
  if (isOver) resting.clear();
  else if (recheck) resting.add(recheck);
  next.textContent = isOver ? 'Start another check-up' : 'Next question';
  showAnswered({ puzzle, orders }, outcome);
}

function showAnswered(answered: Answered, outcome: Conclusion): void {
  const { puzzle, orders } = answered;
  const box = (label: string, shown: readonly Words[]) => [
    element('p', { class: 'll-label' }, label),
    element(
      'div',
      { class: 'real-order ll-box' },
      element('samp', { class: 'printed' }, answerOf(shown.map(splitWords))),
    ),
  ];
  const right = isRight(puzzle, orders);
  find(bench, '.answered').replaceChildren(
    ...(orders.length > 0 && !right ? box('You answered', orders) : []),
    ...box(REAL_OUTPUT, puzzle.right),
    element('p', { class: 'll-small' }, evidenceOn(puzzle)),
  );
  const tone = right && outcome.kind !== 'named' ? 'good' : orders.length > 0 ? 'warn' : '';
  verdict.replaceChildren(
    callout(
      tone,
      element('strong', {}, describeAnswered(answered)),
      ` ${describeOutcome(outcome)}`,
    ),
  );
  setAsking(false);

  if (outcome.kind === 'named' || outcome.kind === 'still-held') {
    const card = find<HTMLDetailsElement>(page, `[data-misconception="${outcome.finding.id}"]`);
    card.open = true;
    find(card, 'summary').focus({ preventScroll: true });
    verdict.scrollIntoView();
  } else {
    next.focus({ preventScroll: true });
    find(bench, '.onward').scrollIntoView({ block: 'nearest' });
  }
}

function showFindings(knowledge: Knowledge): void {
  // Other changes to the progress must not fold up a card that is being read.
  if (knowledge.seen.length === answersShown) return;
  answersShown = knowledge.seen.length;
  const findings = [...knowledge.findings.values()]
    .reverse()
    .sort((a, b) => Number(a.mended) - Number(b.mended));
  find(page, '.findings').replaceChildren(...findings.map((one) => findingCard(one, knowledge)));
  find(page, '.found').hidden = findings.length === 0;
}

find(bench, '.check').addEventListener('click', check);
find(bench, '.skip').addEventListener('click', () => answer([]));
bench.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
  if (key === 'Enter' && (ctrlKey || metaKey)) check();
});
next.addEventListener('click', () => {
  ask();
  title.focus({ preventScroll: true });
  title.scrollIntoView();
});
watchProgress(() => showFindings(knowledgeIn(progress.entries)));
ask();
