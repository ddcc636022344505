import { ProgressStore } from './store.ts';

/** This browser's progress. */
export const progress = new ProgressStore(() => localStorage).followOtherTabs();

/** Calls `show` now, and whenever the progress changes. */
export function watchProgress(show: () => void): void {
  progress.addEventListener('change', show);
  show();
}
