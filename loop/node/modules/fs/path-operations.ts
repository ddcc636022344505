/** The operations that take a path, and leave the contents of files alone. */

import type { Trips } from '../../../libuv/job.ts';
import { CLOCK } from '../../base/clock.ts';
import { validateBoolean } from '../../base/errors.ts';
import { PLACES } from '../../base/paths.ts';
import { withUnmodelledValues } from '../../base/unmodelled.ts';
import { userId } from '../../base/user.ts';
import { toBuffer, toBytes } from '../buffer/buffer.ts';
import {
  CONSTANTS,
  checkPermissions,
  type Options,
  readMode,
  readOptions,
  readPath,
  readRemoval,
} from './arguments.ts';
import { fileError } from './file-error.ts';
import type { Inode } from './inode.ts';
import { type Context, type Operation, oneTrip, reads, TOUCH, writes } from './operation.ts';
import { remove } from './removal.ts';
import { createEntryClasses } from './stats.ts';

/** Of a file that came with the program, in ms: twenty years. */
const GREATEST_AGE = 20 * 365 * 86_400_000;
const NAME_LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

export function statsOf({ disk, runtime }: Context, inode: Inode, options: unknown): object {
  if (options === null) runtime.unmodelled('fs.stat with null for its options');
  const { chance } = runtime;
  chance.note(CLOCK);
  const ids = "a file's inode or device";
  const offset = chance.constant(ids, 0, 0, 2 ** 20);
  const given = inode.isDirectory ? undefined : inode.givenAt;
  const age = given
    ? chance.constant(`the age of ${runtime.layout.nameOf(given)}`, 0, 0, GREATEST_AGE)
    : 0;
  const stats = new (runtime.use(createEntryClasses).Stats)(inode, age);
  if (disk.hasOwnModes) withUnmodelledValues(runtime, 'fs.Stats', stats, ['mode']);
  // A folder's size, link count and blocks differ by file system, so the search tries other values.
  const extra = inode.isDirectory ? chance.constant("a folder's size or links", 0, 1, 2 ** 20) : 0;
  if (extra > 0) Object.assign(stats, { size: extra, nlink: extra, blocks: extra });
  Object.assign(stats, {
    dev: 1 + offset,
    uid: userId(runtime),
    gid: userId(runtime),
    ino: inode.number + offset,
  });
  return Object(options).bigint ? withBigInts(stats) : stats;
}

function withBigInts(stats: object): object {
  for (const [name, value] of Object.entries(stats)) {
    Reflect.set(stats, name, BigInt(Math.floor(value)));
    if (name.endsWith('Ms'))
      Reflect.set(stats, `${name.slice(0, -2)}Ns`, BigInt(Math.floor(value * 1e6)));
  }
  return stats;
}

function stat(syscall: string): Operation {
  return (context, file, given) => {
    const path = readPath(file);
    const options: Options = Object(given);
    const mayBeMissing = context.form === 'sync' && options.throwIfNoEntry === false;
    const trips = oneTrip(() => {
      if (mayBeMissing && !context.disk.has(path)) return undefined;
      return statsOf(context, context.disk.get({ syscall, path }), given);
    });
    return { files: reads(context, path), trips };
  };
}

function setTimes(syscall: string): Operation {
  return (context, file, accessed, modified) => {
    const path = readPath(file);
    const times = { atime: readTime(context, accessed), mtime: readTime(context, modified) };
    const trips = oneTrip(() => context.disk.get({ syscall, path }).stamp(times, context.disk.now));
    return { files: writes(context, path), trips };
  };
}

/** A date or a number of seconds, in ms. */
function readTime({ runtime }: Context, time: unknown): number {
  const isSeconds = typeof time === 'number' || typeof time === 'string';
  const ms = isSeconds ? Number(time) * 1000 : Number(Object(time).getTime?.());
  return ms >= 0 && Number.isFinite(ms) ? ms : runtime.unmodelled('fs.utimes with such a time');
}

/** Node tries the whole path, then each parent until one can be made, and works back down. */
function* makeFolders({ disk, runtime }: Context, path: string): Trips<string | undefined> {
  const call = { syscall: 'mkdir', path };
  const expected = disk.missingFolders(disk.resolve(path));
  yield TOUCH;
  if (disk.blockedOnTheWay(path)) runtime.unmodelled('making a folder on the way to ..');
  const missing = disk.missingFolders(disk.resolve(path));
  if (missing.length > expected.length) runtime.loop.choices.touches?.pathsMislead();
  if (missing.length === 0) {
    yield TOUCH;
    if (!disk.get(call).isDirectory) throw fileError('EEXIST', call);
  }
  for (let climbed = 1; climbed < missing.length; climbed++) yield {};
  for (const [depth, folder] of missing.entries()) {
    if (depth > 0) yield TOUCH;
    if (!disk.has(folder)) disk.create(call, true, folder);
  }
  if (missing.length === 0) return undefined;
  // The first folder made, as the program wrote it.
  const parts = path.replace(/\/+$/, '').split('/');
  return parts.slice(0, parts.length - missing.length + 1).join('/');
}

export const nativeRealpath: Operation = (context, file, options) => {
  readOptions(options);
  const path = readPath(file);
  const trips = oneTrip(() => {
    context.disk.get({ syscall: 'realpath', path });
    context.runtime.chance.note(PLACES.folder);
    return context.disk.resolve(path);
  });
  return { files: reads(context, path), trips };
};

export const PATH_OPERATIONS = {
  stat: stat('stat'),
  lstat: stat('lstat'),

  access(context, file, mode) {
    const path = readPath(file);
    if (readMode(mode) & CONSTANTS.X_OK) context.runtime.unmodelled('fs.access with X_OK');
    const trips = oneTrip(() => void context.disk.get({ syscall: 'access', path }));
    return { files: reads(context, path), trips };
  },

  /** Permissions are not enforced, so only a change that leaves the owner all they had is modelled. */
  chmod(context, file, mode) {
    const path = readPath(file);
    const bits = typeof mode === 'string' ? Number.parseInt(mode, 8) : Number(mode);
    // This checks the argument. Which mode is the usual one depends on what the trip finds.
    checkPermissions(context, mode, bits & 0o7777);
    const trips = oneTrip(() => {
      const { isDirectory } = context.disk.get({ syscall: 'chmod', path });
      checkPermissions(context, mode, isDirectory ? 0o755 : 0o644);
      const needed = isDirectory ? 0o700 : 0o600;
      if ((bits & needed) !== needed)
        context.runtime.unmodelled("taking away the owner's permissions");
    });
    return { files: writes(context, path), trips };
  },

  utimes: setTimes('utime'),
  lutimes: setTimes('lutime'),

  chown(context, file, user, group) {
    const path = readPath(file);
    const stays = (id: unknown): boolean => id === -1 || id === userId(context.runtime);
    if (!stays(user) || !stays(group)) context.runtime.unmodelled('fs.chown to another owner');
    const trips = oneTrip(() => void context.disk.get({ syscall: 'chown', path }));
    return { files: reads(context, path), trips };
  },

  realpath(context, file, options) {
    if (context.form === 'promise') return nativeRealpath(context, file, options);
    const { disk, form, runtime } = context;
    readOptions(options);
    const path = readPath(file);
    const resolved = disk.resolve(path);
    // This form is written in JavaScript, and looks at each part of the path in turn.
    function* trips(): Trips<string> {
      for (let left = resolved.split('/').length - 2; left > 0; left--) yield {};
      yield TOUCH;
      disk.get({ syscall: 'lstat', path: resolved });
      return resolved;
    }
    // Real Node makes a trip for each folder above the program. That can change the order only if
    // other work is waiting.
    const line = runtime.language.programLine(new Error());
    const whenDone = (): void => {
      if (runtime.loop.isAlive())
        runtime.unseen("the depth of the program's folder, through fs.realpath", line);
    };
    return {
      files: reads(context, path),
      trips: trips(),
      ...(form === 'callback' && { whenDone }),
    };
  },

  readdir(context, folder, given) {
    const { disk, runtime } = context;
    const path = readPath(folder);
    const { encoding, recursive, withFileTypes } = readOptions(given);
    if (recursive) runtime.unmodelled('fs.readdir with recursive');
    const trips = oneTrip(() =>
      disk.list({ syscall: 'scandir', path }).map(([name, inode]) => {
        // To tell its kind is to look at the entry, which may be a link.
        if (withFileTypes) disk.resolve(`${path}/${name}`);
        if (withFileTypes) return new (runtime.use(createEntryClasses).Dirent)(inode, name, path);
        return String(encoding) === 'buffer' ? toBuffer(runtime, toBytes(name, 'name')) : name;
      }),
    );
    return { files: reads(context, path), trips };
  },

  mkdir(context, folder, options) {
    const path = readPath(folder);
    const { recursive = false, mode }: Options =
      typeof options === 'number' || typeof options === 'string'
        ? { mode: options }
        : Object(options);
    validateBoolean(recursive, 'options.recursive');
    checkPermissions(context, mode === 0o777 ? undefined : mode, 0o755);
    const trips = recursive
      ? makeFolders(context, path)
      : oneTrip(() => void context.disk.create({ syscall: 'mkdir', path }, true));
    const { disk } = context;
    return { files: writes(context, path, ...disk.missingFolders(disk.resolve(path))), trips };
  },

  mkdtemp(context, given, options) {
    readOptions(options);
    const prefix = readPath(given, 'prefix');
    const letter = (_: unknown, at: number): string | undefined => {
      const draw = context.runtime.chance[at < 2 ? 'random' : 'unique']('a temporary name');
      return NAME_LETTERS[Math.floor(draw * NAME_LETTERS.length)];
    };
    const path = prefix + Array.from({ length: 6 }, letter).join('');
    const trips = oneTrip(() => {
      context.disk.willReplace(path);
      context.disk.create({ syscall: 'mkdtemp', path: `${prefix}XXXXXX` }, true, path);
      return path;
    });
    return { files: writes(context, path), trips };
  },

  rmdir(context, folder, options) {
    const path = readPath(folder);
    if (readRemoval(options).recursive) context.runtime.unmodelled('fs.rmdir with recursive');
    return { files: writes(context, path), trips: oneTrip(() => context.disk.rmdir(path)) };
  },

  rm(context, file, options) {
    const path = readPath(file);
    return { files: writes(context, path), trips: remove(context, path, readRemoval(options)) };
  },

  unlink(context, file) {
    const path = readPath(file);
    return { files: writes(context, path), trips: oneTrip(() => context.disk.unlink(path)) };
  },

  rename(context, from, to) {
    const path = readPath(from, 'oldPath');
    const dest = readPath(to, 'newPath');
    const trips = oneTrip(() => {
      context.disk.rename(path, dest);
      if (context.descriptors.moved(path, dest))
        context.runtime.loop.choices.touches?.pathsMislead();
    });
    return { files: writes(context, path, dest), trips };
  },
} satisfies Record<string, Operation>;
