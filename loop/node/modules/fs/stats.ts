import { defineHidden } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { CONSTANTS } from './arguments.ts';
import type { Inode } from './inode.ts';

const BLOCK = 4096;
/** Where a `Dirent` keeps libuv's number for its kind of file. */
const TYPE = Symbol('type');
const NEVER = ['isSymbolicLink', 'isFIFO', 'isSocket', 'isBlockDevice', 'isCharacterDevice'];

/** `fs.Stats` and `fs.Dirent`. */
export function createEntryClasses({ profile }: NodeRuntime) {
  class Entry {
    readonly #isDirectory: boolean;

    constructor(inode: Inode) {
      this.#isDirectory = inode.isDirectory;
    }

    isDirectory(): boolean {
      return this.#isDirectory;
    }

    isFile(): boolean {
      return !this.#isDirectory;
    }
  }
  for (const name of NEVER) defineHidden(Entry.prototype, name, () => false);

  class Stats extends Entry {
    /** `age` moves back the times that the run has not set. */
    constructor(inode: Inode, age = 0) {
      super(inode);
      const { isDirectory, createdAt, accessedAt, modifiedAt, changedAt } = inode;
      const size = isDirectory ? BLOCK : inode.size;
      const times = {
        atime: accessedAt,
        mtime: modifiedAt,
        ctime: changedAt,
        birthtime: createdAt,
      };
      Object.assign(this, {
        dev: 1,
        mode: isDirectory ? CONSTANTS.S_IFDIR | 0o755 : CONSTANTS.S_IFREG | 0o644,
        nlink: isDirectory ? 2 : 1,
        ...{ uid: 1000, gid: 1000, rdev: 0, blksize: BLOCK, ino: inode.number, size },
        blocks: Math.ceil(size / BLOCK) * 8,
      });
      for (const [name, stamp] of Object.entries(times)) {
        const ms = stamp === createdAt ? stamp - age : stamp;
        Reflect.set(this, `${name}Ms`, ms);
        defineHidden(this, name, new Date(ms));
      }
    }
  }

  class Dirent extends Entry {
    readonly name: string;
    readonly parentPath: string;

    constructor(inode: Inode, name: string, parentPath: string) {
      super(inode);
      this.name = name;
      this.parentPath = parentPath;
      if (profile.modules.direntHasPath) Object.assign(this, { path: parentPath });
      Object.assign(this, { [TYPE]: inode.isDirectory ? 2 : 1 });
    }
  }

  defineHidden(Dirent, 'name', 'Dirent');
  return { Stats, Dirent };
}
