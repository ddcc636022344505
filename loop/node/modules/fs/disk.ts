/** The in-memory file system. Each method is one system call, and fails as Linux's does. */
import { isWithin, TEMPORARY_FOLDER } from '../../../core/absolute-paths.ts';
import { folderOf, resolvePath } from '../../base/paths.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { toBytes } from '../buffer/buffer.ts';
import { type Call, fileError } from './file-error.ts';
import { Inode } from './inode.ts';
import { MachinePaths } from './machine-paths.ts';

const MAX_NAME = 255;

export class Disk {
  /** Set once the program has asked for permissions, which are not kept. */
  hasOwnModes = false;
  private readonly inodes = new Map<string, Inode>();
  /** Real files and folders whose contents did not come with the program. */
  private readonly unknown = new Set<Inode>();
  private lastInode = 0;
  private readonly machine: MachinePaths;
  private readonly runtime: NodeRuntime;

  constructor(runtime: NodeRuntime) {
    this.runtime = runtime;
    this.machine = new MachinePaths(runtime);
    this.inodes.set('/', this.newInode(true));
    this.inodes.set(TEMPORARY_FOLDER, this.newInode(true));
    for (const [path, { isFolder, content, isBinary }] of runtime.layout.entries) {
      const bytes = () => toBytes(content ?? '', 'file', isBinary ? 'latin1' : undefined);
      const inode = this.newInode(isFolder, isFolder ? undefined : bytes);
      inode.givenAt = path;
      this.inodes.set(path, inode);
      if (content === undefined) this.unknown.add(inode);
    }
  }

  /** The time to stamp on a file. Looking does not count as a clock reading. */
  get now(): number {
    return this.runtime.clock.stampDate();
  }

  resolve(path: string): string {
    const resolved = resolvePath(this.runtime.layout.cwd, path);
    this.machine.checkReach(path, resolved);
    if (resolved.length > MAX_NAME && resolved.split('/').some(({ length }) => length > MAX_NAME)) {
      this.runtime.unmodelled('a file name that is too long');
    }
    return resolved;
  }

  /** Undefined if there is nothing there, but a folder that could hold it. */
  find(call: Call, path = call.path ?? ''): Inode | undefined {
    if (path === '') throw fileError('ENOENT', call);
    const blocked = this.blockedOnTheWay(path);
    if (blocked) throw fileError(blocked, call);
    const resolved = this.resolve(path);
    const found = this.lookUp(resolved);
    if (found && !found.isDirectory) this.refuseIfUnknown(found, resolved);
    if (found && !found.isDirectory && path.endsWith('/')) throw fileError('ENOTDIR', call);
    if (found) return found;
    const missing = this.missingFolders(resolved);
    const nearest = this.inodes.get(parentOf(missing[0] ?? resolved));
    if (!nearest?.isDirectory) throw fileError('ENOTDIR', call);
    if (missing.length > 1) throw fileError('ENOENT', call);
    return undefined;
  }

  get(call: Call): Inode {
    const found = this.find(call);
    if (found === undefined) throw fileError('ENOENT', call);
    return found;
  }

  has(path: string): boolean {
    return (
      path !== '' && !this.blockedOnTheWay(path) && this.lookUp(this.resolve(path)) !== undefined
    );
  }

  /** The call that follows leaves the same behind, whether or not a file was at `path`. */
  willReplace(path: string, orFolder = false): void {
    const resolved = this.resolve(path);
    this.machine.replace(resolved, orFolder);
    // A file that is overwritten keeps its permissions.
    this.hasOwnModes ||= this.runtime.layout.onMachine(resolved) !== undefined;
  }

  /** Whether the program has made, changed or removed what is at an absolute path. */
  hasChanged(resolved: string): boolean {
    const inode = this.inodes.get(resolved);
    const original = this.runtime.layout.entries.get(resolved);
    if (!inode || !original) return Boolean(inode) !== Boolean(original);
    return inode.givenAt !== resolved;
  }

  /** The folders from the outermost that is missing down to `resolved` itself. */
  missingFolders(resolved: string): string[] {
    return this.inodes.has(resolved) ? [] : [...this.missingFolders(parentOf(resolved)), resolved];
  }

  create(call: Call, isDirectory: boolean, path = call.path ?? ''): Inode {
    if (this.find(call, path)) throw fileError('EEXIST', call);
    const resolved = this.resolve(path);
    // Whether this is allowed depends on who runs the program.
    if (parentOf(resolved) === '/') this.runtime.unmodelled(`creating ${resolved}`);
    const inode = this.newInode(isDirectory);
    this.inodes.set(resolved, inode);
    return inode;
  }

  list(call: Call): [name: string, inode: Inode][] {
    if (!this.get(call).isDirectory) throw fileError('ENOTDIR', call);
    const folder = this.resolve(call.path ?? '');
    this.machine.checkListing(folder);
    this.refuseIfUnknown(this.get(call), folder);
    return [...this.inodes]
      .filter(([path]) => folderOf(path) === folder)
      .map(([path, inode]): [string, Inode] => [path.slice(folder.length + 1), inode])
      .sort(([a], [b]) => (a < b ? -1 : 1));
  }

  unlink(path: string): void {
    const call = { syscall: 'unlink', path };
    if (this.get(call).isDirectory) throw fileError('EISDIR', call);
    this.inodes.delete(this.resolve(path));
  }

  copy(call: Call, mustBeNew: boolean): void {
    const source = this.get(call);
    if (!mustBeNew) this.willReplace(call.dest ?? '');
    const existing = mustBeNew ? undefined : this.find(call, call.dest);
    if (source.isDirectory || existing?.isDirectory) throw fileError('EISDIR', call);
    const bytes = source.read(0, source.size);
    const copy = existing ?? this.create(call, false, call.dest);
    copy.resize(0, this.now);
    copy.write(0, bytes, this.now);
  }

  rmdir(path: string): void {
    const call = { syscall: 'rmdir', path };
    if (this.list(call).length > 0) throw fileError('ENOTEMPTY', call);
    this.inodes.delete(this.resolve(path));
  }

  /** Removes `path` and everything in it. Returns what was removed, by the rest of its path. */
  detach(path: string): [suffix: string, inode: Inode][] {
    const root = this.resolve(path);
    const tree = [...this.inodes].filter(([each]) => isWithin(root, each));
    for (const [each] of tree) this.inodes.delete(each);
    return tree.map(([each, inode]) => [each.slice(root.length), inode]);
  }

  rename(path: string, dest: string): void {
    const call = { syscall: 'rename', path, dest };
    const moved = this.get(call);
    if (!moved.isDirectory) this.willReplace(dest);
    const replaced = this.find(call, dest);
    const target = this.resolve(dest);
    if (replaced === moved) return;
    if (target.startsWith(`${this.resolve(path)}/`)) throw fileError('EINVAL', call);
    if (replaced && replaced.isDirectory !== moved.isDirectory) {
      throw fileError(replaced.isDirectory ? 'EISDIR' : 'ENOTDIR', call);
    }
    if (replaced?.isDirectory && this.list({ ...call, path: dest }).length > 0) {
      throw fileError('ENOTEMPTY', call);
    }
    for (const [suffix, inode] of this.detach(path)) this.inodes.set(target + suffix, inode);
  }

  /**
   * Undefined if nothing is at the path. Stops the run if the path is in a real folder whose
   * contents we were not given.
   */
  private lookUp(resolved: string): Inode | undefined {
    const found = this.inodes.get(resolved);
    if (found) return found;
    const [outermost = resolved] = this.missingFolders(resolved);
    this.machine.checkMissing(outermost, resolved);
    const nearest = this.inodes.get(parentOf(outermost));
    if (nearest) this.refuseIfUnknown(nearest, resolved);
    return undefined;
  }

  /** Only Windows drops `name/..` from a path unseen. Other systems go through that folder. */
  blockedOnTheWay(path: string): 'ENOENT' | 'ENOTDIR' | undefined {
    const [, before] = /^(.+)\/\.\.(\/|$)/.exec(path) ?? [];
    if (before === undefined || this.runtime.profile.platform === 'win32') return undefined;
    const passed = this.lookUp(this.resolve(before));
    return (
      this.blockedOnTheWay(before) ??
      (!passed ? 'ENOENT' : passed.isDirectory ? undefined : 'ENOTDIR')
    );
  }

  private refuseIfUnknown(inode: Inode, resolved: string): void {
    if (!this.unknown.has(inode)) return;
    const name = this.runtime.layout.nameOf(resolved);
    this.runtime.unmodelled(
      `the real file ${name}, which is too large or is not named in the code`,
    );
  }

  private newInode(isDirectory: boolean, bytes?: () => Uint8Array): Inode {
    return new Inode(++this.lastInode, isDirectory, this.now, bytes);
  }
}

export function parentOf(resolved: string): string {
  return folderOf(resolved) || '/';
}

export function createDisk(runtime: NodeRuntime): Disk {
  return new Disk(runtime);
}
