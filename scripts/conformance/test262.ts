/** The parts of test262 that cover what the loop replaces in the engine: promises and `async`. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { profileFor, simulate } from '../../library/index.ts';
import { failureOf, PASSED, refusalOf, type SuiteTest, type Verdict } from './verdict.ts';

/** Each pattern matches paths under `test/`. The first match decides. */
const AREAS = Object.entries({
  Promise: /^built-ins\/Promise\//,
  'Array.fromAsync': /^built-ins\/Array\/fromAsync\//,
  'for await': /^language\/statements\/for-await-of\//,
  'Async generators and iterators':
    /^built-ins\/Async(Generator|Iterator|FromSync)|^language\/\w+\/(class\/|object\/method-definition\/)?async-gen/,
  'Async functions, arrows, methods and await':
    /^built-ins\/AsyncFunction\/|^language\/\w+\/(await\/|(class\/|object\/method-definition\/)?async-)/,
});

/** What test262 asks of its host. A second realm would take `vm`, as it would in any program. */
const HOST = `globalThis.print = (line) => console.log(line);
globalThis.$262 = { createRealm: () => require('node:vm').createContext() };
process.on('unhandledRejection', () => {});`;

/** A test runs as a CommonJS file, unless it needs `this` and `var` to mean the global object. */
const NEEDS_GLOBAL_SCOPE =
  /^(var \w+ = this\b|verify\w+\(this,|assert\.\w+\(\w+, this\))|globalThis\.v\b/m;

interface Metadata {
  readonly flags?: readonly string[];
  readonly features?: readonly string[];
  readonly includes?: readonly string[];
  readonly negative?: { readonly phase: string; readonly type: string };
}

export function test262Tests(folder: string): SuiteTest[] {
  const paths = readdirSync(join(folder, 'test'), { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith('.js') && !path.includes('_FIXTURE'));
  return paths.sort().flatMap((path, index) => {
    const area = AREAS.find(([, pattern]) => pattern.test(path))?.[0];
    return area ? { area, path: `test/${path}`, judge: () => judge(folder, path, index) } : [];
  });
}

function judge(folder: string, path: string, index: number): Verdict {
  const text = readFileSync(join(folder, 'test', path), 'utf8');
  const metadata: Metadata = parse(/\/\*---(.*?)---\*\//s.exec(text)?.[1] ?? '') ?? {};
  const { flags = [], features = [], includes = [] } = metadata;
  if (features.includes('await-dictionary')) {
    return { outcome: 'left out', reason: 'Promise.allKeyed, which no Node has' };
  }
  const isAsync = flags.includes('async');
  const harness = ['assert.js', 'sta.js', ...(isAsync ? ['doneprintHandle.js'] : []), ...includes]
    .map((name) => readFileSync(join(folder, 'harness', name), 'utf8'))
    .join('\n');
  const source = [harness, isAsync ? 'globalThis.$DONE = $DONE;' : '', text].join('\n');
  const filename = flags.includes('module') ? 'test.mjs' : 'test.cjs';
  const modes = [
    ...(flags.includes('onlyStrict') || flags.includes('module') ? [] : ['']),
    ...(flags.includes('noStrict') ? [] : ['"use strict";']),
  ];
  for (const [mode, directive] of modes.entries()) {
    // A traced program is compiled differently, so every other run is traced.
    const options = { profile: profileFor(26), trace: (index + mode) % 2 === 0 };
    const program = NEEDS_GLOBAL_SCOPE.test(text)
      ? `${HOST}\n(0, eval)(${JSON.stringify(directive + source)});`
      : `${directive}${HOST}\n${source}`;
    const run = simulate({ filename, source: program }, options);
    const { stop, exitCode, lines, stderr } = run;
    const { negative } = metadata;
    const passed = negative
      ? negative.phase === 'parse'
        ? stop?.kind === 'syntax-error'
        : exitCode === 1 && stderr.includes(negative.type)
      : exitCode === 0 && (!isAsync || lines.join() === 'Test262:AsyncTestComplete');
    if (!passed) return refusalOf(run) ?? failureOf(run);
  }
  return PASSED;
}
