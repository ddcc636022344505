/** Where the program lives in the virtual file system. */
export const PROGRAM_FOLDER = '/app';

/** Where it lives in a variation, to show whether the output depends on that. */
export const OTHER_PROGRAM_FOLDER = '/course/week-1/program';

/** Paths that the machine decides. They are not drawn at random, so each is varied by itself. */
export const PLACES = {
  folder: "the path of the program's folder",
  temporary: 'the path of the temporary folder',
  home: 'the path of the home folder',
  binary: "the path of Node's binary",
  search: 'process.env.PATH',
};

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/'));
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function resolvePath(folder: string, path: string): string {
  const parts: string[] = [];
  for (const part of (path.startsWith('/') ? path : `${folder}/${path}`).split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return `/${parts.join('/')}`;
}

/** Both are absolute. `.` if they are the same. */
export function relativePath(folder: string, path: string): string {
  const [from = [], to = []] = [folder, path].map((each) => each.split('/').filter(Boolean));
  const differs = from.findIndex((part, index) => part !== to[index]);
  const shared = differs < 0 ? from.length : differs;
  return [...from.slice(shared).fill('..'), ...to.slice(shared)].join('/') || '.';
}

export const fileUrlOf = (path: string): string =>
  `file://${encodeURI(path).replace(/[#?]/g, encodeURIComponent)}`;
