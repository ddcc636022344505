/** The figures in docs/learner.md. These learners are simulated: no person took part. */
import { expect, test } from 'vitest';
import { Random } from '../puzzles/random.ts';
import { QUESTIONS } from './knowledge.ts';
import { MODELS } from './pool.ts';
import { holding, sit, slipping } from './testing/simulated-learner.ts';

const PER_MODEL = 100;
const HOLDING_NONE = 500;

const shareOf = (sittings, counts) => sittings.filter(counts).length / sittings.length;

/** The slip falls evenly on the questions that the learner would be asked, so it always happens. */
function withOneSlip(learner, count, random) {
  const asked = sit(learner).answers.length;
  return Array.from({ length: count }, (_, n) =>
    sit(slipping(learner, (question) => question === (n % asked) + 1, random)),
  );
}

test.each([...MODELS.entries()])(
  'a simulated learner who holds model %i, %s, is named within ten questions, even with a slip',
  (model, id) => {
    const isNamed = ({ named, answers }) => named === id && answers.length <= QUESTIONS;
    expect(isNamed(sit(holding(model)))).toBe(true);
    const sittings = withOneSlip(holding(model), PER_MODEL, new Random('one slip', model));
    expect(shareOf(sittings, isNamed)).toBeGreaterThanOrEqual(0.9);
    expect(shareOf(sittings, ({ named }) => named && named !== id)).toBe(0);
  },
);

test('a simulated learner who holds none is never accused for one slip', () => {
  const sittings = withOneSlip(holding(), PER_MODEL, new Random('none'));
  expect(shareOf(sittings, ({ named }) => named)).toBe(0);
});

test('one who slips on a tenth of all questions is accused under 2% of the time', () => {
  const random = new Random('careless');
  const careless = slipping(holding(), () => random.below(10) === 0, random);
  const sittings = Array.from({ length: HOLDING_NONE }, () => sit(careless));
  expect(shareOf(sittings, ({ named }) => named)).toBeLessThan(0.02);
});
