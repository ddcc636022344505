/**
 * `fs.rm`. It takes one system call for each entry, so a file that arrives after its folder was
 * listed is left behind, and the folder is then not empty.
 */
import type { Trips } from '../../../libuv/job.ts';
import { defineHidden, withCode } from '../../base/errors.ts';
import type { Removal } from './arguments.ts';
import type { Disk } from './disk.ts';
import { type Context, TOUCH } from './operation.ts';

export function* remove(context: Context, path: string, options: Removal): Trips<void> {
  const { disk } = context;
  yield TOUCH;
  if (options.force) disk.willReplace(path, options.recursive);
  const isExcused = options.force && !disk.has(path);
  if (!isExcused && disk.get({ syscall: 'lstat', path }).isDirectory && !options.recursive) {
    const error = new Error(`Path is a directory: rm returned EISDIR (is a directory) ${path}`);
    defineHidden(error, 'name', 'SystemError');
    throw Object.assign(withCode(error, 'ERR_FS_EISDIR'), { syscall: 'rm', path });
  }
  // Node pauses before it tries again. A trip can take any time, which covers the pause.
  for (let retries = options.maxRetries; ; retries--) {
    try {
      return yield* removeEntry(context, path);
    } catch (error) {
      if (retries === 0 || Object(error).code !== 'ENOTEMPTY') throw error;
    }
  }
}

/** Whatever has gone meanwhile counts as removed. */
function* removeEntry(context: Context, path: string): Trips<void> {
  const { disk } = context;
  yield TOUCH;
  if (!disk.has(path)) return;
  yield TOUCH;
  if (entriesOf(disk, path).length === 0) return void disk.detach(path);
  yield TOUCH;
  yield* sideBySide(entriesOf(disk, path).map((entry) => removeEntry(context, entry)));
  yield TOUCH;
  if (disk.has(path)) disk.rmdir(path);
}

function entriesOf(disk: Disk, path: string): string[] {
  const call = { syscall: 'scandir', path };
  const isFolder = disk.has(path) && disk.get(call).isDirectory;
  return isFolder ? disk.list(call).map(([name]) => `${path}/${name}`) : [];
}

/** Each trip takes all of them one step further. */
function* sideBySide(all: readonly Trips<void>[]): Trips<void> {
  const step = (trips: Trips<void>): boolean => !trips.next().done;
  for (let left = all.filter(step); left.length > 0; left = left.filter(step)) yield TOUCH;
}
