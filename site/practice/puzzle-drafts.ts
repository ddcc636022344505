import { Drafts, drafts } from '../drafts/drafts.ts';
import type { DraftSubject } from '../drafts/keeper.ts';
import type { AnswerForm } from '../exercises/predict/answer-form.ts';
import { progress } from '../progress/progress.ts';
import { puzzleStanding } from '../progress/puzzles.ts';

const PLACE = 'practice ';

export const puzzleSubject = (name: string): DraftSubject => ({
  place: PLACE + name,
  original: { text: '', settings: {} },
});

/** Saves the answer in `form` at every edit. */
export function keepAnswers(bench: HTMLElement, form: AnswerForm): Drafts {
  const kept = new Drafts(
    bench,
    {
      read: () => ({ text: form.value, settings: {} }),
      write({ text }) {
        form.value = text;
      },
    },
    puzzleSubject(''),
  );
  bench.addEventListener('edit', () => kept.save());
  return kept;
}

/** The name of the puzzle last worked on, if that work is unfinished. */
export function unfinishedPuzzle(): string | undefined {
  const last = drafts.entries.findLast(({ place }) => place.startsWith(PLACE));
  const name = last?.work.text.trim() ? last.place.slice(PLACE.length) : undefined;
  return name && puzzleStanding(progress.entries, name) === 'open' ? name : undefined;
}
