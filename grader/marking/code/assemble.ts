/**
 * Joins an answer and a harness into one ordinary program. The answer comes first, so that its
 * lines keep their numbers, and is a function of its own, so that it sees none of the harness's
 * variables. The harness takes what it relies on before the answer has run.
 */
import type { Program } from '../../../loop/core/program.ts';
import type { Settings } from '../../../loop/core/run.ts';
import { ANSWER_LIMITS, type CodeJob, type Trial } from './job.ts';

export interface Assembled {
  readonly program: Program;
  readonly settings: Settings;
}

type Rig = Pick<CodeJob, 'harness' | 'settings'>;

/** Follows the secret on a line that is a note, not a report. */
export const NOTE_MARK = '# ';
/** The harness's last report, made only if the answer left its listeners in place. */
export const LAST_LINE = '(the process ends)';

export function asFunction(script: string): string {
  return `function (exports, module) {${script}\n}`;
}

const PREAMBLE = `const { setTimeout, clearTimeout, setImmediate, queueMicrotask, Promise, Function } = globalThis;
const { stat } = require('node:fs');
const { log } = console;
const say = (text) => log(secret + String(text).replaceAll('\\n', ' '));
const report = (line) => void say(line);
const note = (text) => void say('${NOTE_MARK}' + text);
const later = (what, callback) => stat('.', () => { note(what); callback(); });
const load = () => {
  const module = { exports: {} };
  answer.call(module.exports, module.exports, module);
  return module.exports;
};
{
  const exit = process.exit.bind(process);
  const listeners = process.listeners.bind(process);
  const crash = (how) => (error) => { report(how + String(error)); exit(1); };
  const watchers = Object.entries({
    uncaughtException: crash('uncaught exception: '),
    unhandledRejection: crash('unhandled rejection: '),
  });
  for (const [event, watcher] of watchers) process.on(event, watcher);
  process.on('exit', () => {
    if (watchers.every(([event, watcher]) => listeners(event).includes(watcher))) report('${LAST_LINE}');
  });
  process.exit = () => { report('process.exit() was called'); exit(1); };
  Object.freeze(Promise);
  Object.freeze(Promise.prototype);
}`;

function join(script: string, harness: string, givens: string): Program {
  const source = `[${asFunction(script)}].forEach(function harness(answer) {
'use strict';
// Your code ends above. What follows puts it to the test.
${givens}
${PREAMBLE}

{
${harness}
}
});
`;
  return { source, filename: 'answer.cjs' };
}

/**
 * For marking. The secret and the input stay out of the source, which the answer could read, and
 * the answer never gets the real `stdout`, through which it could listen to `console.log`.
 */
export function assembleSealed(
  script: string,
  { harness, settings }: Rig,
  { files = {}, ...trial }: Trial,
  secret: string,
): Assembled {
  const givens = `const { secret, input, program } = JSON.parse(process.env.TRIAL);
delete process.env.TRIAL;
Object.defineProperty(process, 'stdout', { get: () => process.stderr, configurable: false });`;
  const env = { TRIAL: JSON.stringify({ ...trial, secret }) };
  return {
    program: join(script, harness, givens),
    settings: { ...settings, env, files, limits: ANSWER_LIMITS },
  };
}

/** For the learner to step through, or to run on real Node. The same schedules fit it. */
export function assembleOpen(script: string, { harness, settings }: Rig, trial: Trial): Assembled {
  const { files = {}, input, program } = trial;
  const givens = `const { secret, input, program } = ${JSON.stringify({ secret: '', input, program })};`;
  return {
    program: join(script, harness, givens),
    settings: { ...settings, files, limits: ANSWER_LIMITS },
  };
}
