import type { Bookmarks } from '../storage/bookmarks.ts';
import { fingerprint } from '../storage/fingerprint.ts';
import type { RecordStore } from '../storage/records.ts';
import { contentOf, type Draft, type DraftContent, isSame } from './draft.ts';

/** Where the work is done. */
export interface Desk {
  read(): DraftContent;
  write(work: DraftContent): void;
}

export interface DraftSubject {
  readonly place: string;
  readonly original: DraftContent;
  /** Opens on the latest draft of this place, whatever it was made from. */
  readonly takesAnyOrigin?: boolean;
}

const ORIGINAL = 'original';

/**
 * Saves one desk's work at every change. It writes only to a draft that this page began, so
 * nothing from another tab or an earlier visit is ever overwritten.
 */
export class DraftKeeper {
  readonly store: RecordStore<Draft>;
  subject: DraftSubject;
  private readonly bookmarks: Bookmarks;
  private readonly desk: Desk;
  private saved: DraftContent;
  private ownId: string | undefined;
  private shownId: string | null = null;

  constructor(store: RecordStore<Draft>, bookmarks: Bookmarks, desk: Desk, subject: DraftSubject) {
    this.store = store;
    this.bookmarks = bookmarks;
    this.desk = desk;
    this.subject = subject;
    this.saved = subject.original;
  }

  get origin(): string {
    return fingerprint(contentOf(this.subject.original));
  }

  get isEdited(): boolean {
    return !isSame(this.saved, this.subject.original);
  }

  /** Puts another original on the desk. */
  turnTo(subject: DraftSubject): void {
    this.save();
    this.subject = subject;
    this.show(subject.original, null);
  }

  /** Brings back this tab's draft, or else the latest. What is typed already is not replaced. */
  resume(): void {
    this.save();
    const id = this.bookmarks.get(this.bookmark);
    if (this.isEdited || id === ORIGINAL) return;
    const draft = this.store.entries.find((each) => each.id === id) ?? this.latest();
    if (!draft) return;
    this.show(draft.work, draft.id);
    this.bookmarks.set(this.bookmark, draft.id);
  }

  save(): void {
    const work = this.desk.read();
    if (!isSame(work, this.saved)) this.keep(work);
  }

  restore({ work }: Draft): void {
    this.save();
    this.show(work, null);
    this.keep(work);
  }

  /** Goes back to the original, and gives the draft that this sets aside. */
  reset(): Draft | undefined {
    this.save();
    const shown = this.store.entries.find(({ id }) => id === this.shownId);
    this.show(this.subject.original, null);
    this.bookmarks.set(this.bookmark, ORIGINAL);
    if (shown) this.store.write([{ ...shown, isSetAside: true }]);
    return shown;
  }

  /** The latest draft, if it is not what the desk shows. */
  newer(takesAnyOrigin = this.subject.takesAnyOrigin): Draft | undefined {
    const latest = this.latest(takesAnyOrigin);
    return latest && !isSame(latest.work, this.saved) ? latest : undefined;
  }

  /** Each version that differs from the desk's and from its own original, once, newest first. */
  versions(isListed = (place: string) => place === this.subject.place): Draft[] {
    const seen = new Set([contentOf(this.saved)]);
    return this.store.entries.reverse().filter(({ place, origin, work }) => {
      const content = contentOf(work);
      if (!isListed(place) || seen.has(content) || fingerprint(content) === origin) return false;
      seen.add(content);
      return true;
    });
  }

  /** Deletes a version, with its copies. */
  delete({ place, work }: Draft): void {
    const copies = this.store.entries.filter(
      (each) => each.place === place && isSame(each.work, work),
    );
    this.store.write(
      [],
      copies.map(({ id }) => id),
    );
  }

  private get bookmark(): string {
    return `${this.subject.place} ${this.origin}`;
  }

  private latest(takesAnyOrigin = this.subject.takesAnyOrigin): Draft | undefined {
    const { origin } = this;
    const latest = this.store.entries.findLast(
      (each) => each.place === this.subject.place && (takesAnyOrigin || each.origin === origin),
    );
    return latest?.isSetAside ? undefined : latest;
  }

  private show(work: DraftContent, id: string | null): void {
    this.ownId = undefined;
    this.shownId = id;
    this.desk.write(work);
    this.saved = this.desk.read();
  }

  private keep(work: DraftContent): void {
    const stamp = this.store.stamp(this.ownId);
    this.saved = work;
    this.shownId = this.ownId = stamp.id;
    this.bookmarks.set(this.bookmark, stamp.id);
    this.store.write([{ ...stamp, place: this.subject.place, origin: this.origin, work }]);
  }
}
