import { element } from '../shared/dom.ts';
import { progress } from './progress.ts';
import { exportProgress, STUDENT } from './transfer.ts';

/** Returns the file's name. */
export function downloadProgress(): string {
  const stem = progress.setting(STUDENT)?.replace(/[^\p{L}\p{N}@._-]+/gu, '_') || 'answers';
  const download = `${stem}.looplab.json`;
  const href = URL.createObjectURL(
    new Blob([exportProgress(progress)], { type: 'application/json' }),
  );
  element('a', { href, download }).click();
  return download;
}
