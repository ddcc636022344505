import { existsSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { ONE_CORE_FLAGS } from '../common/v8-flags.ts';
import type { Walls } from './protections.ts';

const HEAP_MB = 256;
/** Node 24 cannot start in half as much. */
const DATA_BYTES = 2 ** 30;

/** The command that runs `script`, which may read itself and the files in `readable`. */
export function boxedCommand(walls: Walls, script: string, readable: readonly string[]): string[] {
  const files = [script, ...readable];
  return [
    ...(walls.prlimit ? [locate('prlimit'), `--data=${DATA_BYTES}`, '--core=0', '--'] : []),
    ...(walls.bubblewrap ? [locate('bwrap'), ...bubblewrapArguments(files), '--'] : []),
    process.execPath,
    ...nodeArguments(files),
    script,
  ];
}

/** The box has no `PATH`, so the tools are looked up here. */
function locate(tool: string): string {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  return folders.map((folder) => join(folder, tool)).find(existsSync) ?? join('/usr/bin', tool);
}

function nodeArguments(files: readonly string[]): string[] {
  const known = (flag: string) => process.allowedNodeEnvironmentFlags.has(flag);
  return [
    known('--permission') ? '--permission' : '--experimental-permission',
    ...files.map((file) => `--allow-fs-read=${file}`),
    // SQLite opens its files behind the back of the permission model.
    ...['--no-experimental-sqlite'].filter(known),
    // The realm borrows the host's `URL` and the like. These flags stop an escape through them.
    '--frozen-intrinsics',
    '--disallow-code-generation-from-strings',
    `--max-old-space-size=${HEAP_MB}`,
    '--no-warnings',
    ...ONE_CORE_FLAGS,
  ];
}

/** Binds single files, never `/usr` or Node's prefix: a course or a class may be kept there. */
function bubblewrapArguments(files: readonly string[]): string[] {
  const libraries = sharedLibraries();
  // Distributions keep parts of Node and of ICU outside the binary.
  const runtime = [process.execPath, ...libraries, '/usr/share/nodejs', '/usr/share/icu'];
  return [
    ...['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
    ...['--setenv', 'LD_LIBRARY_PATH', [...new Set(libraries.map(dirname))].join(':')],
    ...[...runtime, ...files].flatMap((path) => ['--ro-bind-try', path, path]),
    ...['--remount-ro', '/', '--chdir', '/'],
  ];
}

let libraries: string[] | undefined;

function sharedLibraries(): string[] {
  if (!libraries) {
    const { sharedObjects } = process.report.getReport() as { sharedObjects: string[] };
    libraries = sharedObjects.filter(isAbsolute).map((path) => join(path));
  }
  return libraries;
}
