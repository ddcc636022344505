import { type Entry, savedMark } from '../progress/entry.ts';
import { answersTo, type KeptAnswer } from '../progress/hand-in.ts';
import { progress } from '../progress/progress.ts';
import { Bookmarks } from '../storage/bookmarks.ts';
import type { ShownMark, Workspace } from './workspace/workspace.ts';

const PAUSE_MS = 400;

const bookmarks = new Bookmarks();

/** Saves drafts and attempts. A page replaces only a draft that it began, so it never loses another's. */
export class Notebook {
  private readonly exercise: string;
  private readonly workspace: Workspace;
  /** The answer that the page opened on. A workspace may have tidied its text. */
  private readonly openedId: string | undefined;
  private draft: Entry | undefined;
  private savedText: string;
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(exercise: string, workspace: Workspace) {
    this.exercise = exercise;
    this.workspace = workspace;
    this.savedText = workspace.starter;
    const answers = answersTo(progress.entries, exercise);
    const last = answers.find(({ id }) => id === bookmarks.get(exercise)) ?? answers.at(-1);
    // Text that was typed before this script loaded is not replaced.
    if (last && workspace.value === workspace.starter) {
      workspace.value = last.text;
      this.savedText = workspace.value;
      this.openedId = last.id;
    } else this.save();
    addEventListener('pagehide', () => this.save());
    document.addEventListener('visibilitychange', () => this.save());
  }

  /** The latest answer, if it came from another tab or an import. */
  newer(): KeptAnswer | undefined {
    const latest = answersTo(progress.entries, this.exercise).at(-1);
    return latest?.id === this.openedId || latest?.text === this.savedText ? undefined : latest;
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
    bookmarks.set(this.exercise, this.draft.id);
  }

  /** Puts other text in the workspace. The work so far stays among the earlier answers. */
  turnTo(text: string): void {
    this.save();
    this.draft = undefined;
    this.workspace.value = text;
    this.save();
  }

  keepAttempt(text: string, mark: ShownMark): void {
    this.savedText = text;
    const attempt = progress.add(
      { kind: 'attempt', exercise: this.exercise, text, ...savedMark(mark) },
      this.draft,
    );
    bookmarks.set(this.exercise, attempt.id);
    this.draft = undefined;
    // Text that was typed during the marking is saved again, so that it stays the newest entry.
    this.save();
  }
}
