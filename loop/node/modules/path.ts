import posix from 'path-browserify';
import { validateString } from '../base/errors.ts';
import type { NodeRuntime } from '../base/runtime.ts';
import { withUnmodelled, withUnmodelledValues } from '../base/unmodelled.ts';

/** `path`. The virtual file system has POSIX paths on every platform. */
export function createPath(runtime: NodeRuntime): object {
  const checked =
    (method: (...paths: string[]) => unknown) =>
    (...paths: unknown[]): unknown => {
      for (const each of paths) validateString(each, 'path');
      return method(...(paths as string[]));
    };
  const resolve = (...paths: string[]): string => posix.resolve(runtime.process.cwd(), ...paths);
  const { basename, delimiter, dirname, extname, format, isAbsolute, join, normalize, parse, sep } =
    posix;
  const path = {
    resolve: checked(resolve),
    relative: checked((from, to) => posix.relative(resolve(from), resolve(to))),
    join: checked(join),
    // The rest take one path, and are often handed to `map`.
    ...{ basename, delimiter, dirname, extname, format, isAbsolute, normalize, parse, sep },
    toNamespacedPath: (same: unknown) => same,
  };
  withUnmodelled(runtime, 'path', Object.assign(path, { posix: path }), ['matchesGlob']);
  return withUnmodelledValues(runtime, 'path', path, ['win32']);
}
