/** Random programs. Every one ends, runs on Node 20 and later, and reaches only its own servers. */
import fc, { type Arbitrary } from 'fast-check';
import type { ModuleKind, Program } from '../../core/program.ts';
import { ASIDE, bodies, HOOK } from './grammar.ts';
import { httpScenes, socketScenes } from './network.ts';
import { streamScenes, zlibScenes } from './streams.ts';
import { type Code, code, pick, sometimes, weighted } from './templates.ts';

const PRELUDE = `const log = (...values«: any[]»)«: void» => console.log(values.map((value) => JSON.stringify(value?.message ?? value)).join(' '));
class Sub extends Promise {}
const gates = [0, 1].map(() => { const gate = {}; gate.promise = new Promise((...settle) => [gate.resolve, gate.reject] = settle); return gate; });
const handles«: any[]» = [];
const now = (callback«: () => void») => callback();
const watch = (label, emitter, events) => { for (const event of events.split(' ')) emitter.on(event, (value) => log(label, event, value instanceof Error ? value : '')); };
const shared = (async function* () { try { yield 1; yield Promise.resolve(2); } finally { log('closed'); } })();`;

const LISTENERS = [
  "process.on('uncaughtException', (error) => log('uncaught', error));",
  "process.on('unhandledRejection', (error) => log('unhandled', error));",
  "process.on('rejectionHandled', () => log('handled late'));",
  "process.once('beforeExit', () => { log('beforeExit'); setImmediate(() => log('revived')); });",
  "process.on('exit', (code) => { log('exit', code); Promise.resolve().then(() => log('after exit')); });",
];

const MODULES = ['assert', 'fs', 'http', 'net', 'stream', 'zlib'];

const SIGNS = {
  files: /\bfs\./,
  streams: /\bstream\./,
  sockets: /\bnet\./,
  http: /\bhttp\./,
  zlib: /\bzlib\./,
  stderr: /console\.(error|warn)|stderr|emitWarning/,
  'exit codes': /process\.exit/,
};
export const FEATURES = [...Object.keys(SIGNS), 'modules', 'typescript'];

export function featuresOf({ filename, source }: Program): string[] {
  return [
    ...Object.entries(SIGNS).flatMap(([feature, sign]) => (sign.test(source) ? feature : [])),
    ...(/^import /m.test(source) ? ['modules'] : []),
    ...(filename.endsWith('ts') ? ['typescript'] : []),
  ];
}

/** One scene, begun from any phase. Two would seldom leave a search that can be completed. */
function around(scene: Code): Code {
  const begun = fc.oneof(
    weighted(3, scene),
    weighted(
      2,
      code`${pick('setImmediate(', 'setTimeout(', 'queueMicrotask(', 'fs.stat(self, ')}() => {\n${scene}\n});`,
    ),
  );
  return code`${sometimes(3, ASIDE)}\n${begun}\n${sometimes(2, ASIDE)}`;
}

function header(kind: ModuleKind, body: string): string {
  const used = MODULES.filter((name) => new RegExp(`\\b${name}\\.`).test(body));
  if (kind === 'commonjs') {
    const required = used.map((name) => `const ${name} = require('node:${name}'); `);
    return `${required.join('')}const self = __filename;`;
  }
  const imported = ['process', ...used].map((name) => `import ${name} from 'node:${name}'; `);
  return `${imported.join('')}«import type { Socket } from 'node:net'; »const self = process.argv[1];`;
}

function programsOf(kind: ModuleKind, runsTypeScript: boolean): Arbitrary<Program> {
  const mixed = (usesFiles: boolean): Code =>
    bodies(usesFiles)[kind === 'module' ? 'asyncBlock' : 'block'];
  const body = fc.oneof(
    weighted(2, mixed(false)),
    weighted(1, mixed(true)),
    weighted(2, around(streamScenes(HOOK))),
    weighted(2, around(socketScenes(HOOK))),
    weighted(2, around(httpScenes(HOOK))),
    weighted(1, around(zlibScenes(HOOK))),
  );
  const letter = kind === 'module' ? 'm' : 'c';
  const extension = fc.oneof(
    weighted(4, pick(`${letter}js`)),
    weighted(1, pick(`${letter}ts`, 'ts')),
  );
  return fc.tuple(extension, fc.subarray(LISTENERS), body).map(([wanted, listeners, text]) => {
    const typed = runsTypeScript && wanted.endsWith('ts');
    let label = 0;
    const source = [header(kind, text), PRELUDE, ...listeners, text, '']
      .join('\n')
      .replaceAll(/«(.*?)»/g, typed ? '$1' : '')
      .replaceAll('§', () => `${++label}`);
    return { filename: `main.${typed ? wanted : `${letter}js`}`, source };
  });
}

const either = (runsTypeScript: boolean): Arbitrary<Program> =>
  fc.oneof(programsOf('commonjs', runsTypeScript), programsOf('module', runsTypeScript));
const [TYPED, UNTYPED] = [either(true), either(false)];

/** For a Node that runs no TypeScript, the same programs come without their types. */
export const programs = (runsTypeScript: boolean): Arbitrary<Program> =>
  runsTypeScript ? TYPED : UNTYPED;

export function programFor(seed: number, runsTypeScript = false): Program {
  return fc.sample(programs(runsTypeScript), { seed, numRuns: 1, unbiased: true })[0] as Program;
}
