import { type Entry, type EntryOf, savedMark } from '../progress/entry.ts';
import { progress } from '../progress/progress.ts';
import type { ShownMark, Workspace } from './workspace/workspace.ts';

const PAUSE_MS = 400;

type SavedAnswer = EntryOf<'draft' | 'attempt'>;

/** Oldest first. */
export function answersTo(exercise: string): SavedAnswer[] {
  return progress.entries.filter(
    (entry): entry is SavedAnswer => 'text' in entry && entry.exercise === exercise,
  );
}

/** Saves drafts and attempts. A tab replaces only its own draft, so it never loses another's. */
export class Notebook {
  private readonly exercise: string;
  private readonly workspace: Workspace;
  private draft: Entry | undefined;
  private savedText: string;
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(exercise: string, workspace: Workspace) {
    this.exercise = exercise;
    this.workspace = workspace;
    const latest = answersTo(exercise).at(-1);
    // Text that was typed before this script loaded is not replaced.
    if (latest && workspace.value === workspace.starter) {
      workspace.value = latest.text;
      if (latest.kind === 'draft') this.draft = latest;
    }
    this.savedText = latest ? workspace.value : workspace.starter;
    addEventListener('pagehide', () => this.save());
    document.addEventListener('visibilitychange', () => this.save());
  }

  edited(): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.save(), PAUSE_MS);
  }

  save(): void {
    const text = this.workspace.value;
    if (text === this.savedText) return;
    this.savedText = text;
    this.draft = progress.add({ kind: 'draft', exercise: this.exercise, text }, this.draft);
  }

  /** Puts other text in the workspace. The work so far stays among the earlier answers. */
  turnTo(text: string): void {
    this.save();
    this.draft = undefined;
    this.workspace.value = text;
    this.save();
  }

  keepAttempt(text: string, mark: ShownMark): void {
    // Text that was typed during the marking is saved again, so that it stays the newest entry.
    const typedOn = this.workspace.value !== text;
    progress.add(
      { kind: 'attempt', exercise: this.exercise, text, ...savedMark(mark) },
      this.draft,
    );
    this.draft = undefined;
    this.savedText = text;
    if (typedOn) this.save();
  }
}
