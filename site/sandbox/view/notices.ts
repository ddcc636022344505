import type { RunResult } from '../../../loop/core/run.ts';
import { element, find } from '../../shared/dom.ts';
import { clipped } from '../../shared/words.ts';

export type Tone = '' | 'good' | 'warn' | 'bad';

/** What a sandbox says about itself, apart from the program's output. */
export class Notices {
  private readonly root: HTMLElement;
  private outcome = '';

  constructor(root: HTMLElement) {
    this.root = root;
  }

  say(tone: Tone, text: string, ...controls: HTMLElement[]): void {
    const note = element(
      'div',
      { class: `ll-note ${tone}` },
      element('span', {}, text),
      ...controls,
    );
    find(this.root, '.notice').replaceChildren(note);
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
    const shown = notes
      .slice(0, 10)
      .map((note) => element('p', { class: 'll-note' }, clipped(note, 1000)));
    find(this.root, '.remarks').replaceChildren(...shown);
  }
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(element('button', { type: 'button', class: 'll-button' }, label), {
    onclick,
  });
}

export const messageOf = (error: unknown): string =>
  clipped(error instanceof Error ? error.message : String(error), 1000);
