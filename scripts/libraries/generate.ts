/**
 * Turns the npm libraries behind `buffer` and `stream` into functions that build a fresh copy for
 * each run, so that no program can change them for the next. `inspect` is built once, with our edits.
 */

import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { transformLibrary } from '../../loop/language/transform-library.ts';
import { type Edit, withEdits } from './edits.ts';
import { INSPECT_EDITS } from './inspect-edits.ts';
import { STREAM_EDITS, STREAM_SCOPE } from './stream-edits.ts';

/** Inheriting first would make every `Buffer.prototype.x = …` fail once intrinsics are frozen. */
const BUFFER_EDITS: Edit[] = [
  { find: 'Object.setPrototypeOf(Buffer.prototype, Uint8Array.prototype)', put: '' },
  { find: 'Object.setPrototypeOf(Buffer, Uint8Array)', put: '' },
  // Node warns of the constructor, so the program's own calls of it must be heard.
  {
    find: 'function Buffer (arg, encodingOrOffset, length) {',
    put: "$& require('on-construct')();",
  },
].map((edit) => ({ file: 'buffer/index.js', ...edit }));

async function bundle(
  root: string,
  entry: string,
  options: BuildOptions,
): Promise<{ code: string; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `'use strict'; module.exports = ${entry}`, resolveDir: root },
    absWorkingDir: root,
    bundle: true,
    format: 'cjs',
    platform: 'browser',
    target: 'es2023',
    write: false,
    ...options,
    metafile: true,
  });
  return { code: outputFiles?.[0]?.text ?? '', inputs: Object.keys(metafile.inputs) };
}

/** An unchanged file is left alone, so that a build does not disturb another one or a watcher. */
async function writeModule(root: string, name: string, expression: string): Promise<void> {
  const path = join(root, 'loop/node', `${name}.generated.js`);
  const text = `// @ts-nocheck\n/** @type {unknown} */\nconst library = ${expression};\nexport default library;\n`;
  if ((await readFile(path, 'utf8').catch(() => '')) !== text) await writeFile(path, text);
}

/** Returns the paths of all that went into them. */
export async function generateLibraries(root: string): Promise<string[]> {
  const [lexer, inspect, buffer, decoder, stream] = await Promise.all([
    bundle(root, "require('cjs-module-lexer')", {}),
    bundle(root, "require('node-inspect-extracted')", { plugins: [withEdits(INSPECT_EDITS)] }),
    bundle(root, "require('buffer/index.js')", {
      external: ['on-construct'],
      plugins: [withEdits(BUFFER_EDITS)],
    }),
    bundle(root, "require('string_decoder/lib/string_decoder.js')", { external: ['safe-buffer'] }),
    bundle(root, "require('./node_modules/readable-stream/lib/stream.js')", {
      external: ['abort-controller', 'buffer', 'events', 'process/', 'string_decoder/'],
      // The host's own must not be found.
      define: {
        'globalThis.AbortController': 'undefined',
        'globalThis.AbortSignal': 'undefined',
        'globalThis.Blob': 'undefined',
      },
      plugins: [withEdits(STREAM_EDITS)],
    }),
  ]);
  const factory = (code: string, parameter = 'require'): string =>
    `(${parameter}) => { const module = {};\n${code}\nreturn module.exports; }`;
  await writeModule(root, 'loader/cjs-lexer', factory(lexer.code));
  await writeModule(root, 'printing/inspect', factory(inspect.code, 'host'));
  await writeModule(root, 'modules/buffer/buffer', factory(buffer.code));
  await writeModule(root, 'modules/buffer/string-decoder', factory(decoder.code));
  await writeModule(root, 'modules/stream/stream', transformLibrary(stream.code, STREAM_SCOPE));
  return [lexer, inspect, buffer, decoder, stream].flatMap(({ inputs }) => inputs);
}
