import { progress, watchProgress } from './progress.ts';
import { standings } from './standing.ts';

watchProgress(() => {
  const byId = standings(progress.entries);
  for (const row of document.querySelectorAll<HTMLElement>('[data-exercise]')) {
    const standing = byId.get(row.dataset.exercise ?? '') ?? '';
    row.dataset.standing = standing;
    for (const word of row.querySelectorAll('.standing')) word.textContent = standing;
  }
  for (const tally of document.querySelectorAll('[data-tally] .tally')) {
    const solved = tally.closest('[data-tally]')?.querySelectorAll('[data-standing="solved"]');
    tally.textContent = String(solved?.length);
  }
});
