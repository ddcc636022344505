/**
 * The paths outside the project. What they hold belongs to the machine, so the disk may say that one
 * is missing only where that is known.
 */
import { isSystemPath, isWithin, TEMPORARY_FOLDER } from '../../../core/absolute-paths.ts';
import type { Place } from '../../../core/place.ts';
import { folderOf, PLACES, PROGRAM_FOLDER } from '../../base/paths.ts';
import type { NodeRuntime } from '../../base/runtime.ts';

const IN_TEMPORARY = `what the machine has in ${TEMPORARY_FOLDER}`;
const OUTSIDE = 'what the machine has outside the project';
const LINK = 'a link between files';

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
    const isMisled = isWithin(TEMPORARY_FOLDER, resolved)
      ? // As with `../tmp`, which is beside the project.
        !layout.spells(TEMPORARY_FOLDER) && !chance.hasUsed(PLACES.temporary)
      : isWithin(PROGRAM_FOLDER, given) && layout.spells(given) && !chance.hasUsed(PLACES.folder);
    if (isMisled || isSystemPath(resolved)) this.refuse(resolved);
    if (profile.platform === 'win32' && /^([a-z]:)?\\|^[a-z]:\//i.test(given)) this.refuse(given);
    if (isWithin(PROGRAM_FOLDER, given)) chance.note(PLACES.folder);
    if (layout.links.some((link) => isWithin(link, resolved))) this.runtime.unseen(LINK);
    const entry = this.entryOf(resolved);
    if (entry && !this.namedAt.has(entry))
      this.namedAt.set(entry, language.programLine(new Error()));
  }

  checkListing(folder: string): void {
    if (this.isShared(folder)) this.runtime.unmodelled(`listing the real folder ${folder}`);
    if (folder === TEMPORARY_FOLDER && this.runtime.layout.hasTemporaries)
      this.runtime.unseen(IN_TEMPORARY);
  }

  /** The disk is about to say that `resolved` is missing, because `outermost` on its way is. */
  checkMissing(outermost: string, resolved: string): void {
    const { runtime } = this;
    if (this.entryOf(outermost) !== outermost || this.replaced.has(outermost)) return;
    const folder = folderOf(outermost) || '/';
    if (this.isShared(folder) && runtime.layout.onMachine(outermost)) this.refuse(resolved);
    const line = this.namedAt.get(outermost);
    // A spelled path was looked for with the project. But in /tmp, a run can leave one for the next.
    if (folder === TEMPORARY_FOLDER) runtime.unseen(IN_TEMPORARY, line);
    else if (!runtime.layout.spells(outermost)) runtime.unseen(OUTSIDE, line);
  }

  /** What the machine had at this path no longer matters. */
  replace(resolved: string, orFolder: boolean): void {
    const isInTheWay = !orFolder && this.runtime.layout.onMachine(resolved) === 'folder';
    if (folderOf(resolved) === TEMPORARY_FOLDER && !isInTheWay) this.replaced.add(resolved);
  }

  /** Our real runs each get an empty `os.tmpdir()`, but share the folder that code calls /tmp. */
  private isShared(folder: string): boolean {
    return folder === '/' || (folder === TEMPORARY_FOLDER && this.runtime.layout.spells(folder));
  }

  /** The entry of `/` or /tmp that is this path or holds it, if the machine may have its own. */
  private entryOf(resolved: string): string | undefined {
    const folder = isWithin(TEMPORARY_FOLDER, resolved) ? TEMPORARY_FOLDER : '/';
    const end = resolved.indexOf('/', folder.length + 1);
    const entry = end < 0 ? resolved : resolved.slice(0, end);
    const { layout } = this.runtime;
    if (layout.entries.has(entry)) return undefined;
    return this.isShared(folder) || layout.onMachine(entry) ? entry : undefined;
  }

  private refuse(path: string): never {
    return this.runtime.unmodelled(`the real file ${path}`);
  }
}
