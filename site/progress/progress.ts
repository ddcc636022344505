import { ProgressStore } from './store.ts';

/** This browser's progress. */
export const progress = new ProgressStore(() => localStorage);

// Another tab wrote, or this page is back from the history cache and has missed something.
addEventListener('storage', () => progress.changed());
addEventListener('pageshow', ({ persisted }) => persisted && progress.changed());

/** Calls `show` now, and whenever the progress changes. */
export function watchProgress(show: () => void): void {
  progress.addEventListener('change', show);
  show();
}
