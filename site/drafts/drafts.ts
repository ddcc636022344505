import { button, callout, element, find, type Tone } from '../shared/dom.ts';
import { clipped, dateAndTime } from '../shared/words.ts';
import { Bookmarks } from '../storage/bookmarks.ts';
import { courseStore } from '../storage/course-store.ts';
import { type Draft, draftStore } from './draft.ts';
import { type Desk, DraftKeeper, type DraftSubject } from './keeper.ts';

/** This browser's drafts. */
export const drafts = draftStore(courseStore).followOtherTabs();

const NOT_SAVED = {
  blocked: "Not saved: this browser blocks the site's storage.",
  full: "Not saved: this browser's storage is full.",
};

export interface DraftOptions {
  /** Said above a draft that was brought back. */
  readonly whenEdited?: string;
  /** The place has one original, so a draft of another means that the course has changed. */
  readonly hasOneOriginal?: boolean;
  /** The places whose drafts are listed. Default: this one. */
  readonly isListed?: (place: string) => boolean;
}

type DraftNote = [tone: Tone, text: string, action?: [label: string, draft: Draft]];

/** Keeps a desk's work, and fills the `draftNote` and the `savedVersions` under `root`. */
export class Drafts extends DraftKeeper {
  private readonly root: HTMLElement;
  private readonly options: DraftOptions;
  private setAside: Draft | undefined;
  /** Typing does not make a note appear or go, which would move the text under the cursor. */
  private hasNote = false;
  private offered: Draft | undefined;

  constructor(root: HTMLElement, desk: Desk, subject: DraftSubject, options: DraftOptions = {}) {
    super(drafts, new Bookmarks(), desk, subject);
    this.root = root;
    this.options = options;
    drafts.addEventListener('change', () => this.draw());
  }

  override turnTo(subject: DraftSubject): void {
    super.turnTo(subject);
    this.setAside = undefined;
    this.hasNote = false;
    this.draw();
  }

  override resume(): void {
    super.resume();
    this.hasNote = this.isEdited;
    this.draw();
  }

  override reset(): Draft | undefined {
    this.setAside = super.reset();
    this.draw();
    return this.setAside;
  }

  private note(): DraftNote | undefined {
    const { trouble } = drafts.read();
    const { whenEdited, hasOneOriginal } = this.options;
    const { isEdited, setAside } = this;
    if ((trouble === 'blocked' || trouble === 'full') && isEdited)
      return ['warn', `${NOT_SAVED[trouble]} Copy your work before you leave this page.`];
    if (setAside && !isEdited) return ['', 'This is the original again.', ['Undo', setAside]];
    const newer = this.newer();
    if (newer) return ['warn', 'A newer version is saved in this browser.', ['Show it', newer]];
    const outdated = hasOneOriginal && !isEdited && this.newer(true);
    if (outdated)
      return ['warn', 'This program has changed since you edited it.', ['Show mine', outdated]];
    if (trouble === 'newer')
      return ['warn', 'Some edits were saved by a newer version of this site. Reload the page.'];
    return whenEdited && isEdited && this.hasNote ? ['', whenEdited] : undefined;
  }

  private draw(): void {
    this.drawNote(this.note());
    const rows = this.versions(this.options.isListed).map((draft) => this.row(draft));
    const list = find(this.root, '.saved-versions');
    list.hidden = rows.length === 0;
    find(list, 'ul').replaceChildren(...rows);
  }

  private drawNote(note: DraftNote | undefined): void {
    const place = find(this.root, '.draft-note');
    const [tone = '', text = '', [label, draft] = []] = note ?? [];
    this.offered = draft;
    this.hasNote = note !== undefined;
    // Written only when it changes, or a screen reader would repeat it at every key.
    if (place.textContent === text + (label ?? '')) return;
    const action = label && button(label, () => this.offered && this.take(this.offered));
    place.replaceChildren(...(note ? [callout(tone, element('span', {}, text), action)] : []));
  }

  private row(draft: Draft): HTMLElement {
    const known = new Set(this.subject.original.text.split('\n'));
    const { text, settings } = draft.work;
    const telling = text.split('\n').find((line) => line.trim() && !known.has(line));
    const remove = () => confirm('Delete this version for good?') && this.delete(draft);
    return element(
      'li',
      { class: 'll-row' },
      element('time', { datetime: draft.at }, dateAndTime(draft.at)),
      element(
        'code',
        {},
        clipped(
          telling?.trim() ??
            Object.values({ ...settings, files: settings.files && 'with other files' })
              .join(' ')
              .trim(),
          80,
        ),
      ),
      button('Restore', () => this.take(draft)),
      button('Delete', remove, { class: 'll-button quiet' }),
    );
  }

  /** The button that was pressed goes, so the focus moves to the note above the work. */
  private take(draft: Draft): void {
    this.hasNote = true;
    this.restore(draft);
    find(this.root, '.draft-note').focus();
  }
}
