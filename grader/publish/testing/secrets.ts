/**
 * Searches what was handed out for a course's secrets. It reads the course's own files, and shares
 * no code with `homeworkOf`. Text is compared as words, so that JSON, HTML and wrapping hide nothing.
 */
import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { unzipSync } from 'fflate';
import { packageRoot } from '../../../library/package-root.ts';
import { pathsUnder } from '../../common/files.ts';
import { loadCourse, programIn } from '../../course/course.ts';
import {
  codeSchema,
  fileIn,
  loadSolution,
  readTask,
  scheduleSchema,
} from '../../course/task-file.ts';
import { evidencePathOf } from '../../evidence/evidence-file.ts';
import type { Evidence } from '../../marking/evidence.ts';
import type { Exercise } from '../../marking/exercise.ts';
import { loadSamples } from '../../verify/samples.ts';

/** A shorter line or sentence of a secret could turn up anywhere by chance. */
const TELLING_WORDS = 8;

type Secret = readonly [what: string, text: string];

/**
 * One line for each secret found in a folder, a file or a zip: "index.html: a hint of fix-flush".
 * A file that is one of looplab's own bundles is the same for every course, and is passed over unless
 * `inBundles`. In so much text two words can meet by chance, so only telling pieces count there.
 */
export function secretsIn(path: string, course?: string, { inBundles = false } = {}): string[] {
  const parts = loadCourse(course).exercises.map((one) => ({ id: one.id, ...partsOf(one) }));
  const open = wordsOf(parts.flatMap(({ shown }) => shown).join('\n'));
  const sought = parts.flatMap(({ id, secrets }) =>
    secrets.flatMap(([what, text]) =>
      piecesOf(text)
        .filter((piece) => !open.includes(piece))
        .map((piece) => ({ piece, own: piece.trim().split(' '), name: `${what} of ${id}` })),
    ),
  );
  const bundles = new Set(pathsUnder(join(packageRoot, 'dist')).map(read));
  const found = pathsUnder(path)
    .flatMap((file) => unpacked(relative(path, file) || file, readFileSync(file)))
    .filter(({ text }) => inBundles || !bundles.has(text))
    .flatMap(({ file, text }) => {
      const words = wordsOf(text);
      const least = bundles.has(text) ? TELLING_WORDS : 0;
      // Most pieces have a word that the file lacks, which is much quicker to see.
      const vocabulary = new Set(words.split(' '));
      return sought
        .filter(({ own }) => own.length >= least && own.every((word) => vocabulary.has(word)))
        .flatMap(({ piece, name }) => (words.includes(piece) ? `${file}: ${name}` : []));
    });
  return [...new Set(found)];
}

function partsOf(exercise: Exercise): { shown: string[]; secrets: Secret[] } {
  const { folder, kind, title, prompt, explanation, hints } = exercise;
  const shown = [title, prompt];
  const secrets: Secret[] = [['the explanation', explanation]];
  secrets.push(...hints.map((hint): Secret => ['a hint', hint]));
  if (kind === 'predict') {
    shown.push(exercise.program.source);
    return { shown, secrets: [...secrets, ...ordersOf(exercise.programPath)] };
  }
  secrets.push(['the solution', loadSolution(folder)]);
  if (kind === 'schedule') {
    const { goal, files } = readTask(folder, kind, scheduleSchema);
    shown.push(read(programIn(folder)), JSON.stringify([goal, files]));
    return { shown, secrets: [...secrets, ...ordersOf(programIn(folder))] };
  }
  const { cases, harness } = readTask(folder, kind, codeSchema);
  shown.push(read(fileIn(folder, 'starter', ['.js', '.ts'])));
  secrets.push(...loadSamples(folder).map(({ text }): Secret => ['a sample answer', text]));
  if (cases.some(({ visible }) => visible)) shown.push(read(join(folder, harness)));
  else secrets.push(['the harness', read(join(folder, harness))]);
  for (const { name, visible, input, files, program, source = '', expect = [] } of cases) {
    const path = program && join(folder, program);
    const own = [name, JSON.stringify({ input }), JSON.stringify({ files }), expect.join(' ')];
    const texts = [...own, path ? read(path) : source];
    const orders = path ? ordersOf(path) : [];
    if (visible) shown.push(...texts, ...orders.map(([, text]) => text));
    else secrets.push(...texts.map((text): Secret => ['a hidden case', text]), ...orders);
  }
  return { shown, secrets };
}

function ordersOf(program: string): Secret[] {
  if (!existsSync(evidencePathOf(program))) return [];
  const { recordings, models, programHash }: Evidence = JSON.parse(read(evidencePathOf(program)));
  const orders = [...recordings, ...models.map(({ analysis }) => analysis)].flatMap(
    (source): readonly { lines: readonly string[] }[] => source.orders,
  );
  return [
    ['the evidence', `programHash ${programHash}`],
    ...orders.map(({ lines }): Secret => ['a recorded order', lines.join(' ')]),
  ];
}

/** The whole, if it is more than a word, and each telling line and sentence. */
function piecesOf(text: string): string[] {
  const parts = text.split(/\n|(?<=[.?!]) /).map(wordsOf);
  return [
    ...[wordsOf(text)].filter((whole) => count(whole) > 1),
    ...parts.filter((part) => count(part) >= TELLING_WORDS),
  ];
}

const count = (words: string): number => words.trim().split(' ').length;

function wordsOf(text: string): string {
  const plain = text
    .replace(/\\+u([0-9a-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\\+[nrt]|&#?\w+;|<\/?(?:p|code|em|strong|li|ul|ol|pre|span)\b[^<>]*>/g, ' ');
  return ` ${plain.match(/[\p{L}\p{N}]+/gu)?.join(' ') ?? ''} `;
}

function unpacked(file: string, bytes: Uint8Array): { file: string; text: string }[] {
  if (!file.endsWith('.zip')) return [{ file, text: Buffer.from(bytes).toString() }];
  return Object.entries(unzipSync(bytes)).flatMap(([name, inner]) =>
    unpacked(`${file}/${name}`, inner),
  );
}

function read(path: string): string {
  return readFileSync(path, 'utf8');
}
