import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';

/** A change to a pinned library. `find` must occur exactly once; its spacing does not count. */
export interface Edit {
  /** The end of the file's path. */
  readonly file: string;
  readonly find: string;
  /** `$&` stands for what was found. */
  readonly put: string;
}

function applyEdit(source: string, { file, find, put }: Edit): string {
  const literal = find.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  const pattern = new RegExp(literal.replace(/\s+/g, '\\s+'), 'g');
  const count = source.match(pattern)?.length ?? 0;
  if (count !== 1) {
    throw new Error(`${file} has "${find}" ${count} times, not once. Update scripts/libraries.`);
  }
  return source.replace(pattern, put);
}

export function withEdits(edits: readonly Edit[]): Plugin {
  return {
    name: 'edits',
    setup(build) {
      build.onLoad({ filter: /\.js$/ }, async ({ path }) => {
        const own = edits.filter(({ file }) => path.replaceAll('\\', '/').endsWith(`/${file}`));
        return { contents: own.reduce(applyEdit, await readFile(path, 'utf8')) };
      });
    },
  };
}
