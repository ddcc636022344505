/**
 * The paths outside the project. What they hold belongs to the machine, so the disk may say that one
 * is missing only where that is known.
 */
import { isSystemPath } from '../../../core/absolute-paths.ts';
import type { Place } from '../../../core/place.ts';
import { folderOf, PLACES, PROGRAM_FOLDER, TEMPORARY_FOLDER } from '../../base/paths.ts';
import type { NodeRuntime } from '../../base/runtime.ts';

const IN_TEMPORARY = `what the machine has in ${TEMPORARY_FOLDER}`;
const OUTSIDE = 'what the machine has outside the project';

const isIn = (folder: string, path: string): boolean =>
  path.startsWith(folder) && (path[folder.length] ?? '/') === '/';

export class MachinePaths {
  /** Where the program has put a file of its own, or cleared the place, without looking first. */
  private readonly replaced = new Set<string>();
  /** The line that first named each entry. A pool thread looks it up later, from no line. */
  private readonly namedAt = new Map<string, Place | undefined>();
  private readonly runtime: NodeRuntime;

  constructor(runtime: NodeRuntime) {
    this.runtime = runtime;
  }

  /** Stops the run at a path that would lead somewhere else in a real one. */
  checkReach(given: string, resolved: string): void {
    const { chance, language, layout, profile } = this.runtime;
    const isMisled = isIn(TEMPORARY_FOLDER, resolved)
      ? // As with `../tmp`, which is beside the project.
        !layout.spells(TEMPORARY_FOLDER) && !chance.hasUsed(PLACES.temporary)
      : isIn(PROGRAM_FOLDER, given) && layout.spells(given) && !chance.hasUsed(PLACES.folder);
    if (isMisled || isSystemPath(resolved)) this.refuse(resolved);
    if (profile.platform === 'win32' && /^([a-z]:)?\\|^[a-z]:\//i.test(given)) this.refuse(given);
    const entry = this.entryOf(resolved);
    if (entry && !this.namedAt.has(entry))
      this.namedAt.set(entry, language.programLine(new Error()));
  }

  checkListing(folder: string): void {
    if (this.isShared(folder)) this.runtime.unmodelled(`listing the real folder ${folder}`);
  }

  /** The disk is about to say that nothing is at `path`, in a folder that does exist. */
  checkMissing(path: string): void {
    const { runtime } = this;
    if (this.entryOf(path) !== path || this.replaced.has(path)) return;
    if (runtime.layout.isOnMachine(path)) this.refuse(path);
    // A spelled path was looked for with the project. But in /tmp, a run can leave one for the next.
    if (isIn(TEMPORARY_FOLDER, path)) runtime.unseen(IN_TEMPORARY, this.namedAt.get(path));
    else if (!runtime.layout.spells(path)) runtime.unseen(OUTSIDE, this.namedAt.get(path));
  }

  /** What the machine had at this path no longer matters. */
  replace(resolved: string): void {
    if (folderOf(resolved) === TEMPORARY_FOLDER) this.replaced.add(resolved);
  }

  /** A real run's `os.tmpdir()` is its own and empty, but the folder that code calls /tmp is not. */
  private isShared(folder: string): boolean {
    return folder === '/' || (folder === TEMPORARY_FOLDER && this.runtime.layout.spells(folder));
  }

  /** The entry of a shared folder that is this path, or holds it. */
  private entryOf(resolved: string): string | undefined {
    const folder = isIn(TEMPORARY_FOLDER, resolved) ? TEMPORARY_FOLDER : '/';
    const end = resolved.indexOf('/', folder.length + 1);
    const entry = end < 0 ? resolved : resolved.slice(0, end);
    return this.isShared(folder) && !this.runtime.layout.entries.has(entry) ? entry : undefined;
  }

  private refuse(path: string): never {
    return this.runtime.unmodelled(`the real file ${path}`);
  }
}
