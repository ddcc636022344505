import { expect, test } from 'vitest';
import { MODELS } from '../../grader/check-up/pool.ts';
import { holding, sit } from '../../grader/check-up/testing/simulated-learner.ts';
import { beliefsIn, believedIn, CHECK_UP } from './check-up.ts';
import { journalFact } from './journal.ts';
import { PREDICTIONS } from './predictions.ts';

const entriesOf = ({ answers }) => answers.map((answer) => journalFact(CHECK_UP, answer));
const predicted = (misconception) =>
  journalFact(PREDICTIONS, { example: 'a.cjs', text: 'x', misconception });
const states = (entries) => beliefsIn(entries).map((one) => `${one.misconception} ${one.state}`);

test('a misconception is shown, named, mended, and believed again if it comes back', () => {
  const first = sit(holding(MODELS.indexOf('one-queue')));
  const named = [predicted('delay-as-written'), predicted('one-queue'), ...entriesOf(first)];
  expect(states(named)).toEqual(['one-queue named', 'delay-as-written shown']);

  const mended = [...named, ...entriesOf(sit(holding(), first.knowledge))];
  expect(states(mended)).toEqual(['delay-as-written shown', 'one-queue mended']);
  expect(believedIn(mended)).toEqual(['delay-as-written']);
  expect(believedIn([...mended, predicted('one-queue')])).toContain('one-queue');
});
