/**
 * Joins an answer and a harness into one ordinary program. The answer comes first, so that its
 * lines keep their numbers, and is a function of its own, so that it sees none of the harness's
 * variables.
 */

import type { Node } from 'acorn';
import { full, fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import type { Program } from '../../../loop/core/program.ts';
import type { Project } from '../../../loop/core/project.ts';
import type { Settings } from '../../../loop/core/run.ts';
import { enclosingFunction } from '../../../loop/language/transform/scopes.ts';
import { MODELLED_GLOBALS } from '../../../loop/node/realm/globals.ts';
import type { BoxCase, CodeJob } from './job.ts';
import { type AnswerScript, treeOf } from './to-script.ts';

export interface Assembled {
  readonly program: Program;
  readonly settings: Settings;
}

/**
 * When the answer is loaded. One that awaits as it loads, or starts work of its own such as a demo,
 * is left to finish before the test begins: the harness either pauses at `load()`, or, where it
 * cannot, starts only afterwards.
 */
export type LoadTiming = 'at-once' | 'pausing' | 'ahead';

type Surroundings = Pick<CodeJob, 'harness' | 'project'>;

/** The harness copies these globals before the answer runs, so it keeps the real ones. */
const ALWAYS_TAKEN = 'setTimeout clearTimeout setImmediate queueMicrotask Promise Function';

/** Code that defines the harness's functions, and takes the globals that are named. */
type Givens = (globals: string) => string;

/** In marking, the harness's functions are the grader's own: see `Rig`. */
const sealed: Givens = (globals) => `const { rig } = exports;
delete exports.rig;
const { ${globals} } = rig.globals;
const { input, program, require, report, note, fail, atEnd, startJob, loading, loaded, whenIdle } = rig;`;

const open =
  ({ input, program }: BoxCase): Givens =>
  (globals) =>
    `const { input, program } = ${JSON.stringify({ input, program })};
const { ${globals} } = globalThis;
const report = console.log;
const note = (text) => report('# ' + text);
const fail = (why) => { report(why); process.exit(1); };
let begun = false;
const atEnd = (last) => process.prependListener('beforeExit', () => { if (begun) { last(); process.exit(); } });
const { stat } = require('node:fs');
const startJob = (what, done) => stat(__filename, { [what]() { note(what); done(); } }[what]);
const loading = () => {};
const loaded = (exports) => { begun = true; return exports; };
const whenIdle = (resume) => process.once('beforeExit', resume);`;

const LATER = `const later = (what, done, ms) =>
  void (ms === undefined ? startJob(what, done) : setTimeout(() => { note(what); done(); }, ms));`;

const LOAD = `const load = () => {
  const module = { exports: {} };
  loading();
  answer.call(module.exports, module.exports, module);
  return loaded(module.exports);
};`;

const LOAD_AND_WAIT = `const loadAndWait = async () => {
  const module = { exports: {} };
  loading();
  await answer.call(module.exports, module.exports, module);
  await new Promise((resolve) => whenIdle(() => setImmediate(resolve)));
  return loaded(module.exports);
};`;

const LOADERS: Record<LoadTiming, string> = {
  'at-once': LOAD,
  pausing: LOAD_AND_WAIT,
  ahead: `${LOAD_AND_WAIT}\nconst exported = await loadAndWait();\nconst load = () => exported;`,
};

/** For marking. The input stays out of the source, which the answer could read. */
export function assembleSealed(
  script: AnswerScript,
  around: Surroundings,
  loading: LoadTiming,
): Program {
  return join(script, around, loading, sealed);
}

/** For the learner to step through, or to run on real Node. The same schedules fit it. */
export function assembleOpen(
  script: AnswerScript,
  around: Surroundings,
  loading: LoadTiming,
  trial: BoxCase,
): Program {
  return join(script, around, loading, open(trial));
}

/** A harness can pause only if it loads the answer once, and outside any function. */
export function canPause(harness: string): boolean {
  return pausingCall(harness) !== undefined;
}

function join(
  script: AnswerScript,
  { harness, project }: Surroundings,
  loading: LoadTiming,
  givens: Givens,
): Program {
  const answer = `${script.awaits ? 'async ' : ''}function (exports, module) {${script.code}`;
  const source = `[${answer}
}].forEach(${loading === 'at-once' ? '' : 'async '}function harness(answer) {
'use strict';
// Your code ends above. What follows puts it to the test.
${givens(globalsOf(harness).join(', '))}
${LATER}
${LOADERS[loading]}

{
${loading === 'pausing' ? withPause(harness) : harness}
}
});
`;
  const harnessLine = answer.split(/[\n\u2028\u2029]/).length + 1;
  return {
    source,
    filename: 'answer.cjs',
    harnessLine,
    ...(project && { project: forScript(project) }),
  };
}

/** An answer is made into CommonJS, so its `require` has to lead where the starter's `import` does. */
function forScript(project: Project): Project {
  const own = project.resolved?.['.'] ?? {};
  const imported = Object.entries(own).map(([key, to]) => [key.replace(/^import/, 'require'), to]);
  const resolved = { ...project.resolved, '.': { ...Object.fromEntries(imported), ...own } };
  return { ...project, resolved };
}

/** A global that the harness assigns to is meant for the answer, and must stay a global. */
function globalsOf(harness: string): string[] {
  const [read, assigned] = [new Set<string>(), new Set<string>()];
  full(treeOf(harness, 'commonjs'), (node) => {
    if (node.type === 'Identifier') read.add(node.name);
    else if (node.type === 'AssignmentExpression' && node.left.type === 'Identifier') {
      assigned.add(node.left.name);
    }
  });
  const used = ['Date', ...MODELLED_GLOBALS].filter(
    (name) => read.has(name) && !assigned.has(name),
  );
  return [...new Set([...ALWAYS_TAKEN.split(' '), ...used])];
}

function pausingCall(harness: string): Node | undefined {
  const calls: (Node | undefined)[] = [];
  fullAncestor(treeOf(harness, 'commonjs'), (node, _state, path) => {
    if (node.type !== 'Identifier' || node.name !== 'load') return;
    const parent = path.at(-2);
    const isCall = parent?.type === 'CallExpression' && parent.callee === node;
    calls.push(isCall && enclosingFunction(path) === undefined ? parent : undefined);
  });
  return calls.length === 1 ? calls[0] : undefined;
}

function withPause(harness: string): string {
  const call = pausingCall(harness);
  if (call === undefined) return harness;
  // Not a bracket first, which could join the line to the one before it.
  return new MagicString(harness)
    .update(call.start, call.end, 'Object(await loadAndWait())')
    .toString();
}
