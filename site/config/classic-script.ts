import { resolve } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import type { Plugin } from 'vite';

/** An entry and all that it imports as one classic script, with the files that went into it. */
export async function classicScript(entry: string, options: BuildOptions = {}) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    format: 'iife',
    target: 'es2023',
    // Names are kept: programs can print those of the loop's classes and functions.
    minifyWhitespace: true,
    lineLimit: 200,
    ...options,
    write: false,
    metafile: true,
  });
  return { text: inAscii(outputFiles[0]?.text ?? ''), inputs: Object.keys(metafile.inputs) };
}

/**
 * esbuild leaves patterns and licences as they are, and one wide character makes an engine decode
 * the whole script into two bytes for each.
 */
function inAscii(script: string): string {
  return script.replace(
    /[^\0-~]/g,
    (wide) => `\\u${wide.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

const QUERY = '?script';

/** `import('./worker.ts?script')` gives a bundle as text, because a walled worker can load nothing. */
export function scriptImports(): Plugin {
  return {
    name: 'looplab-script-imports',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(QUERY)) return;
      const { text, inputs } = await classicScript(id.slice(0, -QUERY.length));
      for (const input of inputs) this.addWatchFile(resolve(input));
      return `export default ${JSON.stringify(text)};`;
    },
  };
}
