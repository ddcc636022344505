import type { PreviousPart } from '../../../grader/briefs/brief.ts';
import { answersTo } from '../../progress/hand-in.ts';
import { progress, watchProgress } from '../../progress/progress.ts';
import { mergeIntoStarter } from './carry-over.ts';

/** Work on a `build` goes on from whatever was last written for the part before, checked or not. */
export function offerLastAnswer(
  offer: HTMLElement,
  previous: PreviousPart,
  starter: string,
  turnTo: (text: string) => void,
): void {
  const last = () =>
    answersTo(progress.entries, previous.id).findLast(
      ({ text }) => text.trim() !== '' && text.trim() !== previous.starter.trim(),
    );
  watchProgress(() => {
    offer.hidden = last() === undefined;
  });
  offer.addEventListener('click', () => {
    const answer = last();
    if (answer) turnTo(mergeIntoStarter(answer.text, previous.starter, starter));
  });
}
