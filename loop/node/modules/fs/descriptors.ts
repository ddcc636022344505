import { isWithin } from '../../../core/absolute-paths.ts';
import type { FileAccess } from '../../../core/touches.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { CONSTANTS } from './arguments.ts';
import { createDisk, type Disk } from './disk.ts';
import { fileError } from './file-error.ts';
import type { Inode } from './inode.ts';

const { O_APPEND, O_CREAT, O_EXCL, O_RDONLY, O_TRUNC, O_WRONLY } = CONSTANTS;
const ACCESS_MODE = 3;
const REPLACING_FLAGS = O_CREAT | O_TRUNC | O_EXCL;
/** The first descriptor that a program gets. Node has the lower ones open for itself. */
const FIRST_DESCRIPTOR = 17;

interface OpenFile {
  readonly inode: Inode;
  path: string;
  readonly flags: number;
  position: number;
}

/** The process's open files, and the system calls that take a descriptor. */
export class Descriptors {
  private readonly files = new Map<number, OpenFile>();
  private readonly disk: Disk;

  constructor(disk: Disk) {
    this.disk = disk;
  }

  /** What a call on `fd` can race with: the file's contents, and the descriptor's own position. */
  accesses(fd: number, writes: boolean): FileAccess[] {
    const own = { path: `descriptor ${fd}`, writes: true, isDescriptor: true };
    const file = this.files.get(fd);
    return file ? [{ path: file.path, writes }, own] : [own];
  }

  /** Follows a rename. Says whether that moved a file that is open. */
  moved(from: string, to: string): boolean {
    const [source, target] = [this.disk.resolve(from), this.disk.resolve(to)];
    const open = [...this.files.values()].filter(({ path }) => isWithin(source, path));
    for (const file of open) file.path = target + file.path.slice(source.length);
    return open.length > 0;
  }

  /** `held` raises the descriptor's number, as if Node had that many more files open for itself. */
  open(path: string, flags: number, held = 0): number {
    const { disk } = this;
    const call = { syscall: 'open', path };
    if ((flags & REPLACING_FLAGS) === (O_CREAT | O_TRUNC)) disk.willReplace(path);
    const mustCreate = flags & O_CREAT && (flags & O_EXCL || !disk.find(call));
    const inode = mustCreate ? disk.create(call, false) : disk.get(call);
    if (inode.isDirectory && flags & (ACCESS_MODE | O_CREAT)) throw fileError('EISDIR', call);
    if (flags & O_TRUNC) inode.resize(0, disk.now);
    let fd = FIRST_DESCRIPTOR + held;
    while (this.files.has(fd)) fd++;
    this.files.set(fd, { inode, path: disk.resolve(path), flags, position: 0 });
    return fd;
  }

  close(fd: number): void {
    if (!this.files.delete(fd)) throw fileError('EBADF', { syscall: 'close' });
  }

  inodeOf(fd: number, syscall: string): Inode {
    return this.get(fd, syscall).inode;
  }

  /** Without a `position`, it reads from the descriptor's own, and moves that on. */
  read(fd: number, length: number, position?: number): Uint8Array {
    const file = this.get(fd, 'read', O_WRONLY);
    if (file.inode.isDirectory) throw fileError('EISDIR', { syscall: 'read' });
    const bytes = file.inode.read(position ?? file.position, length);
    if (position === undefined) file.position += bytes.length;
    return bytes;
  }

  write(fd: number, bytes: Uint8Array, position?: number): number {
    const file = this.get(fd, 'write', O_RDONLY);
    const start = file.flags & O_APPEND ? file.inode.size : (position ?? file.position);
    file.inode.write(start, bytes, this.disk.now);
    if (position === undefined) file.position = start + bytes.length;
    return bytes.length;
  }

  truncate(fd: number, size: number): void {
    const { flags, inode } = this.get(fd, 'ftruncate');
    if ((flags & ACCESS_MODE) === O_RDONLY) throw fileError('EINVAL', { syscall: 'ftruncate' });
    inode.resize(size, this.disk.now);
  }

  private get(fd: number, syscall: string, forbiddenMode?: number): OpenFile {
    const file = this.files.get(fd);
    if (!file || (file.flags & ACCESS_MODE) === forbiddenMode)
      throw fileError('EBADF', { syscall });
    return file;
  }
}

export function createDescriptors(runtime: NodeRuntime): Descriptors {
  return new Descriptors(runtime.use(createDisk));
}
