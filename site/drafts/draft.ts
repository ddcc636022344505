import type { Store } from '../shared/host.ts';
import { type RecordFormat, RecordStore, type Stamped } from '../storage/records.ts';

/** What a reader can change in a sandbox or a practice puzzle. */
export interface DraftContent {
  readonly text: string;
  /** The other fields, as typed. */
  readonly settings: Readonly<Record<string, string>>;
  /** It grew from a share link, so it may be a stranger's. */
  readonly isLinked?: boolean;
}

export interface Draft extends Stamped {
  /** Names the sandbox or the puzzle, and never by its position in a page. */
  readonly place: string;
  /** A fingerprint of what stood there before the edit. */
  readonly origin: string;
  readonly work: DraftContent;
  /** The reader went back to the original, so it opens only when asked for. */
  readonly isSetAside?: boolean;
}

export const contentOf = ({ text, settings }: DraftContent): string =>
  JSON.stringify([text, Object.entries(settings).sort()]);

export const isSame = (a: DraftContent, b: DraftContent): boolean => contentOf(a) === contentOf(b);

function isDraft(value: unknown): value is Draft {
  const { id, at, place, origin, work }: Record<string, unknown> = Object(value);
  const { text, settings }: Record<string, unknown> = Object(work);
  const texts = [id, at, place, origin, text, ...Object.values(Object(settings))];
  return (
    settings instanceof Object &&
    texts.every((each) => typeof each === 'string') &&
    !Number.isNaN(Date.parse(String(at)))
  );
}

/** Apart from the progress, so that a reader's own programs are never handed in with it. */
const FORMAT: RecordFormat<Draft> = { prefix: 'looplab.draft.', version: 1, holds: isDraft };

export const draftStore = (open: () => Store) => new RecordStore(FORMAT, open);
