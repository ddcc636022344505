export const TEMPORARY_FOLDER = '/tmp';

const SYSTEM_PATH =
  /^\/(bin|boot|dev|etc|home|lib|lib64|media|mnt|opt|proc|root|run|sbin|srv|sys|usr|var)(\/|$)/;

const SPELLED_PATH = /(?<=['"`])(?:\/[^/'"`\n]+)+/g;

/** Whether `path` is `folder` itself, or lies below it. */
export const isWithin = (folder: string, path: string): boolean =>
  path.startsWith(folder) && (path[folder.length] ?? '/') === '/';

/** Every machine has these folders, and what they hold differs. */
export const isSystemPath = (path: string): boolean => SYSTEM_PATH.test(path);

/** The absolute paths with which a text's strings begin, and the folders on the way to each. */
export function absolutePathsIn(source: string): string[] {
  return (source.match(SPELLED_PATH) ?? []).flatMap((spelled) => {
    const parts = spelled.split('/');
    return parts.slice(1).map((_, depth) => parts.slice(0, depth + 2).join('/'));
  });
}
