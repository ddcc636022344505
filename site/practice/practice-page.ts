import { answerOf } from '../../grader/marking/answer.ts';
import { markByLoop } from '../../grader/marking/prediction/mark-prediction.ts';
import {
  type Difficulty,
  generatePuzzle,
  type PuzzleRequest,
  type Topic,
} from '../../grader/puzzles/generate.ts';
import { listingLines } from '../evidence/listing-lines.ts';
import { onCheck } from '../exercises/check-bar.ts';
import { AnswerForm } from '../exercises/predict/answer-form.ts';
import { tilesOf } from '../exercises/predict/tiles.ts';
import { stepThrough } from '../exercises/step-through.ts';
import { verdictNote } from '../exercises/verdict.ts';
import { practiceTally } from '../progress/advice.ts';
import { newId, savedMark } from '../progress/entry.ts';
import { progress, watchProgress } from '../progress/progress.ts';
import { inWorker } from '../runner/walled/in-worker.ts';
import { button, element, find } from '../shared/dom.ts';
import { puzzleName, requestNamed } from './address.ts';

const page = find(document, '.exercise');
const bench = find(page, '.bench');
const notice = find(page, '.practice-notice');
const shownAnswer = find(page, '.recorded');
const topic = find<HTMLSelectElement>(page, '[name="topic"]');
const difficulty = find<HTMLSelectElement>(page, '[name="difficulty"]');
const form = new AnswerForm(find(bench, '.answer-form'));
let round: ReturnType<typeof prepare>;

async function prepare(request: PuzzleRequest) {
  const { program, decoys } = generatePuzzle(request);
  const name = puzzleName(request);
  const lines = listingLines(program.source).map(({ tokens, style }) =>
    element(
      'span',
      { style },
      ...tokens.map(({ text, classes }) => element('span', { class: classes }, text)),
    ),
  );
  find(bench, '.listing').replaceChildren(...lines);
  history.replaceState(null, '', `#${name}`);

  const analysis = await inWorker('analyse', program, {});
  // The learner may have asked for another puzzle meanwhile.
  if (location.hash === `#${name}`) {
    const orders = analysis.orders.map(({ lines }) => lines);
    form.offer(tilesOf({ seed: name, source: program.source, orders, decoys }));
    bench.ariaBusy = 'false';
  }
  return { name, program, analysis };
}

function say(text: string): void {
  notice.textContent = text;
  notice.hidden = text === '';
}

function start(request: PuzzleRequest): void {
  topic.value = request.topic;
  difficulty.value = String(request.difficulty);
  bench.ariaBusy = 'true';
  shownAnswer.hidden = find(page, '.step-through').hidden = true;
  say('');
  clearVerdict();
  form.offer([]);
  round = prepare(request);
  round.catch((error: Error) =>
    say(`Our loop could not be started: ${error.message} Reload the page.`),
  );
}

function startAnother(): void {
  const seed = newId().slice(0, 8);
  start({ topic: topic.value as Topic, difficulty: Number(difficulty.value) as Difficulty, seed });
}

function startFromAddress(): void {
  const request = requestNamed(location.hash.slice(1));
  const named = location.hash.includes('=');
  if (typeof request === 'string') {
    startAnother();
    if (named) say(request);
  } else start(request);
}

const clearVerdict = onCheck(bench, async () => {
  const { name, program, analysis } = await round;
  const mark = markByLoop(form.value, analysis, { program });
  if (mark.verdict === 'missing' || mark.verdict === 'unmarked') return verdictNote(mark);
  progress.add({ kind: 'practice', puzzle: name, ...savedMark(mark) });
  const next = button('Next puzzle', () => {
    startAnother();
    find(page, '.another').focus();
  });
  const note = verdictNote(
    mark,
    next,
    button('Step through it', () => stepThrough({ program })),
  );
  find(note, '.headline').append(', marked by our loop');
  return note;
});

find(bench, '.give-up').addEventListener('click', async () => {
  const [cheapest] = (await round).analysis.orders;
  find(shownAnswer, 'samp').textContent = answerOf([cheapest?.lines ?? []]);
  shownAnswer.hidden = false;
  shownAnswer.focus();
});
find(page, '.another').addEventListener('click', startAnother);
for (const select of [topic, difficulty]) select.addEventListener('change', startAnother);
addEventListener('hashchange', () => location.hash.includes('=') && startFromAddress());
watchProgress(() => {
  const { tried, solved } = practiceTally(progress.entries);
  find(page, '.practice-tally').textContent = tried > 0 ? `${solved} solved of ${tried} tried` : '';
});
startFromAddress();
