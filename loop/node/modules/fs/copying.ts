/**
 * `fs.cp`, which copies a folder one entry at a time. Node makes more trips than these, but the
 * others change no file, and any trip can be late.
 */
import { isWithin } from '../../../core/absolute-paths.ts';
import type { Trips } from '../../../libuv/job.ts';
import { readPath } from './arguments.ts';
import { parentOf } from './disk.ts';
import { type Context, type Operation, reads, TOUCH, writes } from './operation.ts';

const MODELLED_OPTIONS = ['recursive', 'dereference', 'verbatimSymlinks'];

function* copyEntry(context: Context, from: string, to: string): Trips<void> {
  const { disk, runtime } = context;
  yield TOUCH;
  const source = disk.get({ syscall: 'lstat', path: from });
  const existing = disk.find({ syscall: 'lstat', path: to });
  if (existing && existing.isDirectory !== source.isDirectory) {
    runtime.unmodelled('fs.cp between a file and a folder');
  }
  if (source.isDirectory) {
    if (!existing) {
      yield TOUCH;
      disk.create({ syscall: 'mkdir', path: to }, true);
    }
    yield TOUCH;
    for (const [name] of disk.list({ syscall: 'opendir', path: from })) {
      yield* copyEntry(context, `${from}/${name}`, `${to}/${name}`);
    }
    return;
  }
  if (existing) {
    yield TOUCH;
    disk.unlink(to);
  }
  yield TOUCH;
  disk.copy({ syscall: 'copyfile', path: from, dest: to }, false);
}

export const copyTree: Operation = (context, source, destination, given) => {
  const { disk, runtime } = context;
  const [from, to] = [readPath(source, 'src'), readPath(destination, 'dest')];
  const options: Record<string, unknown> = { force: true, ...Object(given) };
  for (const [name, value] of Object.entries(options)) {
    const isPlain = name === 'force' ? value === true : !value || MODELLED_OPTIONS.includes(name);
    if (!isPlain) runtime.unmodelled(`fs.cp with the option ${name}`);
  }
  const target = disk.resolve(to);
  if (isWithin(disk.resolve(from), target)) {
    runtime.unmodelled('fs.cp into its own source');
  }
  const parents = (): string[] => disk.missingFolders(parentOf(disk.resolve(to)));
  function* trips(): Trips<void> {
    yield TOUCH;
    if (disk.get({ syscall: 'lstat', path: from }).isDirectory && !options.recursive) {
      runtime.unmodelled('fs.cp of a folder without recursive');
    }
    for (const path of parents()) disk.create({ syscall: 'mkdir', path }, true);
    yield* copyEntry(context, from, to);
  }
  const files = [...reads(context, from), ...writes(context, to, ...parents())];
  return { files, trips: trips() };
};
