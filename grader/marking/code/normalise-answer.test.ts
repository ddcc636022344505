import { expect, test } from 'vitest';
import { normaliseAnswer } from './normalise-answer.ts';

const FUNCTION = 'function run(a, b) {\n  return a < b && `a` > "&";\n}';
const EXPORTS = 'module.exports = { run };';
const CODE = `${FUNCTION}\n${EXPORTS}`;
const escaped = CODE.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const spaced = escaped.replaceAll('  ', '&nbsp; ');
const fenced = (code: string, info = 'js') => `\`\`\`${info}\n${code}\n\`\`\``;

test.each([
  ['a fence', fenced(CODE)],
  ['a fence without a language', fenced(CODE, '')],
  ['a fence with a title', fenced(CODE, 'javascript title="run.js" {1-3}')],
  ['tildes', `~~~ ts\n${CODE}\n~~~`],
  ['a fence with Windows line ends', `\uFEFF${fenced(CODE).replaceAll('\n', '\r\n')}\r\n`],
  ['an indented fence', `1. My fix:\n${fenced(CODE).replace(/^/gm, '   ')}`],
  ['a quoted fence', fenced(CODE).replace(/^/gm, '> ')],
  ['a fence that never closes', `\`\`\`js\n${CODE}`],
  ['a fence that never opened', `${CODE}\n\`\`\``],
  ['a fence that closes on the last line', `\`\`\`js\n${CODE}\`\`\``],
  ['a fence on the line of its label', `My answer: ${fenced(CODE)}`],
  ['prose', `Here's \`run\`, see https://nodejs.org:\n\n${fenced(CODE)}\n\nIt's "safe" now.`],
  ['prose with a stray backtick', `It\`s done.\n${fenced(CODE)}`],
  ['a command and its output', `${fenced('node a.js', 'sh')}\n${fenced(CODE)}\n${fenced('1', '')}`],
  ['the faulty lines before it', `${fenced('function run() {}')}\nbecomes\n${fenced(CODE)}`],
  ['an earlier attempt', `${fenced(`const run = 1;\n${EXPORTS}`)}\nBetter:\n${fenced(CODE)}`],
  ['an example after it', `${fenced(CODE)}\nUse:\n${fenced('const x = run(1, 2);')}`],
  ['two blocks that make one file', `${fenced(FUNCTION)}\nand then\n${fenced(EXPORTS)}`],
  ['<pre> and <code>', `<pre><code class="language-js">${escaped}\n</code></pre>`],
  ['HTML prose', `<p>It's here:</p>\n<pre>${escaped}</pre>\n<p>Thanks</p>`],
  ['highlighting', `<pre>${escaped.replace('return', '<span style="color: red">$&</span>')}</pre>`],
  ['line breaks in HTML', `<p dir="ltr">${spaced.replaceAll('\n', '<br>')}</p>`],
  ['a fence in HTML', `<p>${fenced(spaced).replaceAll('\n', '<br />')}</p>`],
])('code comes out of %s', (_, answer) => {
  expect(normaliseAnswer(answer)).toBe(CODE);
});

test.each([
  ['a fence in a comment', `/*\n${fenced('run(1, 2);')}\n*/\n${CODE}`],
  ['a fence in a line comment', `// Use: \`\`\`js\n${CODE}`],
  ['tildes in a template', `const help = \`\n~~~js\nexport {};\n~~~\n\`;\n${CODE}`],
  ['a fence in a string', `const marks = { open: '\`\`\`', close: "~~~" };\n${CODE}`],
  ['HTML in a template', `const page = \`\n<pre><code>&lt;</code></pre>\n\`;\n${CODE}`],
  ['HTML in a nested template', `const page = \`\n\${a && \`\n<pre>x</pre>\`}\`;\n${CODE}`],
  ['HTML in a comment', `/**\n<pre>\nrun()\n</pre>\n*/\n${CODE}`],
  ['markup in a pattern', `const pattern = /\`\`\`|<pre>/;\n${CODE}`],
  ['three tildes as operators', `const a = { not: ~~~1 };\nconst b =\n  ~~~2;\n${CODE}`],
  ['a non-breaking space', `const gap = '\u00a0';\n${CODE}`],
])('code with %s is left as it is, fenced or not', (_, code) => {
  expect(normaliseAnswer(code)).toBe(code);
  expect(normaliseAnswer(`\`\`\`\`\`js\n${code}\n\`\`\`\`\``)).toBe(code);
});

const SCHEDULE = '{ "version": 1, "departures": [] }';

test.each([
  `My schedule:\n${fenced(SCHEDULE, 'json')}`,
  `\`${SCHEDULE}\``,
  `\`\`\`json ${SCHEDULE}\`\`\``,
  SCHEDULE.replaceAll(' ', '\u00a0'),
  SCHEDULE.replace(/"(\w+)"/g, '“$1”'),
  `<p>${SCHEDULE.replaceAll('"', '&quot;')}</p>`,
])('%j is a schedule', (answer) => {
  expect(normaliseAnswer(answer)).toBe(SCHEDULE);
});
