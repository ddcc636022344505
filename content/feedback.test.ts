/** Holds each line that an explanation cites against the exercise's source, read afresh. */
import { parse } from 'acorn';
import { full } from 'acorn-walk';
import { expect, test } from 'vitest';
import { loadCourse } from '../grader/course/course.ts';
import { evidencePathOf, readEvidence } from '../grader/evidence/evidence-file.ts';
import { answerKey } from '../grader/marking/answer-key.ts';
import { explainAnswer } from '../loop/explain/answer.ts';

const STARTS_TIMER = /setTimeout|timeout\(|sleep\(/;

function readSource({ source, filename }) {
  const sourceType = filename.endsWith('.mjs') ? 'module' : 'commonjs';
  const nodes = [];
  full(parse(source, { ecmaVersion: 'latest', locations: true, sourceType }), (node) =>
    nodes.push(node),
  );
  const spans = ({ loc }, line) => loc.start.line <= line && line <= loc.end.line;
  const text = (line) => source.split('\n')[line - 1];
  const calls = nodes.filter(({ type }) => type === 'CallExpression');
  const lineOf = ({ callee }) => (callee.property ?? callee).loc.start.line;
  const logs = calls.filter(
    ({ callee }) => source.slice(callee.start, callee.end) === 'console.log',
  );
  const fits = ({ arguments: args }, printed) =>
    args.every((arg) => arg.type !== 'Literal' || printed.includes(arg.value));
  return {
    text,
    literals: logs.flatMap(({ arguments: args }) =>
      args.length === 1 && args[0].type === 'Literal' ? String(args[0].value) : [],
    ),
    prints: (line, printed) => logs.some((log) => lineOf(log) === line && fits(log, printed)),
    /** Whether a function that is handed over on `line` holds `inner`. */
    handsOver: (line, inner) =>
      calls.some(
        (call) => lineOf(call) === line && call.arguments.some((arg) => spans(arg, inner)),
      ),
    holds: (type, line, inner) =>
      nodes.some(
        (node) => node.type.includes(type) && node.loc.start.line === line && spans(node, inner),
      ),
    /** Whether `line` comes before `other` in one function, or both are at the top level. */
    precedes: (line, other) =>
      line <= other &&
      nodes.every(
        (node) =>
          !node.type.includes('Function') ||
          node.loc.start.line === node.loc.end.line ||
          spans(node, line) === spans(node, other),
      ),
  };
}

/** For each way of citing a line, what must be true of that line. `log` is the one that would print. */
function citations(source, stderr, missing, log) {
  const { text, prints, handsOver, holds, precedes } = source;
  const throws = (line) =>
    /\bthrow\b|reject/.test(text(line)) ||
    stderr.some((error) => text(line).includes(/(\w+) is not defined/.exec(error)?.[1]));
  return [
    [
      /"([^"]*)" (?:comes from line (\d+)|\(line (\d+)\))/g,
      (printed, a, b) => prints(+(a ?? b), printed),
    ],
    [/[Ll]ine (\d+) (?:would|could) print it/g, (line) => prints(+line, missing)],
    [
      /[Ll]ine (\d+) prints only "([^"]*)"/g,
      (line, printed) => prints(+line, missing) && prints(+line, printed),
    ],
    [
      /but the (\S+) callback of line (\d+)/g,
      (api, line) => text(line).includes(api) && handsOver(+line, log),
    ],
    [
      /so the (\w+) on line (\d+) passes/g,
      (api, line) => text(line).includes(api) && handsOver(+line, log),
    ],
    [/ms timer callback of line (\d+)/g, (line) => STARTS_TIMER.test(text(line))],
    [/ms interval callback of line (\d+)/g, (line) => text(line).includes('setInterval')],
    [/setImmediate callback of line (\d+)/g, (line) => /setImmediate|nextTurn/.test(text(line))],
    [/(\w+) callback of line (\d+)/g, (api, line) => text(line).includes(api)],
    [/await on line (\d+)/g, (line) => text(line).includes('await')],
    [/paused at line (\d+)/g, (line) => text(line).includes('await') && precedes(+line, log)],
    [/cleared on line (\d+)/g, (line) => /clear|abort/.test(text(line))],
    [/process\.exit\(\) on line (\d+)/g, (line) => text(line).includes('process.exit(')],
    [/(?:exception|rejection) from line (\d+)/g, throws],
    [/line (\d+) throws first/g, (line) => throws(line) && precedes(+line, log)],
    [/line (\d+) returns first/g, (line) => text(line).includes('return') && precedes(+line, log)],
    [/Line (\d+) throws in a callback/g, throws],
    [/catch on line (\d+)/g, (line) => holds('Catch', +line, log)],
    [/if on line (\d+)/g, (line) => holds('If', +line, log)],
    [/function that begins on line (\d+)/g, (line) => holds('Function', +line, log)],
  ];
}

/** Each decoy, each dropped line and each swap of neighbours, with the lines that it is about. */
function* mistakes(lines, decoys) {
  for (const decoy of decoys.filter((each) => !lines.includes(each)))
    yield { predicted: [...lines, decoy], about: [decoy] };
  for (const [at, line] of lines.entries()) {
    const next = lines[at + 1];
    yield { predicted: lines.toSpliced(at, 1), about: [line] };
    if (next !== undefined && next !== line)
      yield { predicted: lines.toSpliced(at, 2, next, line), about: [line, next] };
  }
}

const predictions = loadCourse().exercises.filter(({ kind }) => kind === 'predict');

test.each(predictions.map((each) => [each.id, each]))(
  'each line that the feedback of %s cites is the one concerned',
  (_, { program, programPath, node, decoys }) => {
    const { evidence } = readEvidence(evidencePathOf(programPath), program);
    const key = answerKey(evidence, { major: node });
    const source = readSource(program);
    for (const { analysis } of key.runtimes) {
      expect(analysis.reasons.stories[0], 'Run "looplab record"').toHaveProperty('printedOn');
      for (const { order } of analysis.reasons.stories) {
        const { stderr } = analysis.orders[order];
        const lines = analysis.orders[order].lines.filter(Boolean);
        for (const { predicted, about } of mistakes(lines, [...decoys, ...source.literals])) {
          const { text } = explainAnswer(analysis, lines, predicted, key.lineKey);
          for (const line of about) expect(text).toContain(`"${line}"`);
          const log = Number(/ine (\d+) (would|could) print/.exec(text)?.[1]);
          let unchecked = text;
          for (const [pattern, isTrue] of citations(source, stderr, about[0], log)) {
            unchecked = unchecked.replace(pattern, (cited, ...groups) => {
              expect(isTrue(...groups), `${cited}, in: ${text}`).toBe(true);
              return '';
            });
          }
          expect(unchecked.replace(/"[^"]*"/g, '')).not.toMatch(/line \d|undefined|NaN/i);
        }
      }
    }
  },
);
