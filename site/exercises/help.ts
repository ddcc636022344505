import { progress, watchProgress } from '../progress/progress.ts';
import { standings } from '../progress/standing.ts';
import { find } from '../shared/dom.ts';

/** Hints come one at a time. The explanation and the sandbox wait until the learner is done. */
export function offerHelp(root: HTMLElement, exercise: string, { withSandbox = true }): void {
  const hints = [...root.querySelectorAll<HTMLElement>('.hint')];
  const hintButton = root.querySelector<HTMLElement>('.next-hint');
  const [explainButton, worked] = [find(root, '.explain'), find(root, '.worked')];

  watchProgress(() => {
    const entries = progress.entries.filter(
      (entry) => 'exercise' in entry && entry.exercise === exercise,
    );
    const count = (kind: string): number => entries.filter((entry) => entry.kind === kind).length;
    const done = count('explanation') > 0 || standings(entries).get(exercise) === 'solved';
    const taken = count('hint');
    for (const [index, hint] of hints.entries()) hint.hidden = index >= taken;
    if (hintButton) {
      hintButton.hidden = done || taken >= hints.length;
      hintButton.textContent = taken === 0 ? 'Show a hint' : 'Show the next hint';
    }
    explainButton.hidden = done;
    worked.hidden = !done;
    if (done && withSandbox) find(root, '.step-through').hidden = false;
  });

  hintButton?.addEventListener('click', () => {
    progress.add({ kind: 'hint', exercise });
    hints.findLast((hint) => !hint.hidden)?.focus();
  });
  explainButton.addEventListener('click', () => {
    progress.add({ kind: 'explanation', exercise });
    worked.focus();
  });
}
