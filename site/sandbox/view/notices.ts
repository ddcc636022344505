import type { RunResult } from '../../../loop/core/run.ts';
import { callout, element, find, type Tone } from '../../shared/dom.ts';
import { clipped } from '../../shared/words.ts';

/** What a sandbox says about itself, apart from the program's output. */
export class Notices {
  private readonly root: HTMLElement;
  private outcome = '';

  constructor(root: HTMLElement) {
    this.root = root;
  }

  say(tone: Tone, text: string, ...controls: HTMLElement[]): void {
    find(this.root, '.notice').replaceChildren(
      callout(tone, element('span', {}, text), ...controls),
    );
  }

  clear(): void {
    find(this.root, '.notice').replaceChildren();
  }

  /** The few words above the output. */
  status(text: string): void {
    this.outcome = text;
    this.progress(undefined);
  }

  /** Stands in for the status while the loop is at work. */
  progress(text: string | undefined): void {
    find(this.root, '.outcome').textContent = text ?? this.outcome;
  }

  /** The loop's own remarks on a run. */
  remark(notes: RunResult['notes']): void {
    const shown = notes.slice(0, 10).map((text) => callout('', clipped(text, 1000)));
    find(this.root, '.remarks').replaceChildren(...shown);
  }
}
