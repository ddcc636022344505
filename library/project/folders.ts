import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import type { ModuleKind } from '../../loop/core/project.ts';
import { isOurs } from './names.ts';

/** A folder and all those that hold it, innermost first. */
export function foldersUp(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUp(dirname(folder))];
}

export function holds(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** As in Node, the search ends at `node_modules`. */
export function packageFolderOf(folder: string): string | undefined {
  const found = foldersUp(folder).find(
    (each) => basename(each) === 'node_modules' || existsSync(join(each, 'package.json')),
  );
  return found && basename(found) !== 'node_modules' ? found : undefined;
}

export function packageTypeOf(folder: string): ModuleKind | undefined {
  const owner = packageFolderOf(folder);
  if (owner === undefined) return undefined;
  try {
    const text = readFileSync(join(owner, 'package.json'), 'utf8').replace(/^\ufeff/, '');
    const type: unknown = JSON.parse(text)?.type;
    return type === 'module' || type === 'commonjs' ? type : undefined;
  } catch {
    // The resolver meets it too, and refuses whatever is imported from there.
    return undefined;
  }
}

/** Undefined for what is missing, unreadable, or neither a file nor a folder. */
export function kindOf(path: string): 'file' | 'folder' | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? 'file' : stats?.isDirectory() ? 'folder' : undefined;
  } catch {
    return undefined;
  }
}

/** The symbolic links, and the hard links to another of these paths. */
export function linksAmong(paths: readonly string[]): string[] {
  const found = paths.flatMap((path) => {
    try {
      return { path, stats: lstatSync(path, { bigint: true }) };
    } catch {
      return [];
    }
  });
  const shared = found.filter(({ stats }) => stats.isFile() && stats.nlink > 1);
  const hasTwin = (one: (typeof found)[number]): boolean =>
    shared.some((other) => other !== one && other.stats.ino === one.stats.ino);
  return found.flatMap((one) => (one.stats.isSymbolicLink() || hasTwin(one) ? one.path : []));
}

/** Sorted, with `/` after the name of a folder. Undefined if it cannot be read. */
export function listingOf(folder: string): string[] | undefined {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !isOurs(name))
      .map((entry) => {
        const isFolder = entry.isSymbolicLink()
          ? kindOf(join(folder, entry.name)) === 'folder'
          : entry.isDirectory();
        return isFolder ? `${entry.name}/` : entry.name;
      })
      .sort();
  } catch {
    return undefined;
  }
}
