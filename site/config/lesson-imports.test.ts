import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'acorn';
import { mdxToJs } from 'satteri';
import { expect, test } from 'vitest';
import { lessonImports } from './lesson-imports.ts';

/** The files that a lesson imports once it is compiled. A name declared twice does not parse. */
async function importsOf(lesson) {
  const { code } = await mdxToJs(lesson, { mdastPlugins: [lessonImports] });
  return parse(code, { ecmaVersion: 'latest', sourceType: 'module' })
    .body.filter(({ source }) => source?.value.endsWith('.astro'))
    .map(({ source }) => resolve('content/lessons', source.value))
    .sort();
}

const DOCUMENTED = Object.entries({
  Example: 'site/evidence/Example.astro',
  LoopSource: 'site/evidence/LoopSource.astro',
  LessonExercises: 'site/exercises/LessonExercises.astro',
  PhaseDiagram: 'site/labs/PhaseDiagram.astro',
  Sandbox: 'site/sandbox/Sandbox.astro',
});
const FILES = DOCUMENTED.map(([, path]) => resolve(path));
const BODY = DOCUMENTED.map(([name]) => `<${name} />`).join('\n\n');

test('a lesson needs no import lines, and gets only the components that it uses', async () => {
  expect(await importsOf(BODY)).toEqual(FILES);
  expect(await importsOf('An Example, then:\n\n<Sandbox />')).toEqual(FILES.slice(-1));
  expect(FILES.filter((path) => !existsSync(path))).toEqual([]);
});

test.each([1, 5])('a lesson may import %i of its components itself', async (count) => {
  const lines = DOCUMENTED.slice(0, count).map(
    ([name, path]) => `import ${name} from '../../${path}';`,
  );
  expect(await importsOf(`${lines.join('\n')}\n\n${BODY}`)).toEqual(FILES);
});

test("a lesson's own component keeps its name", async () => {
  const lesson = "import Example from './Mine.astro';\n\n<Example />";
  expect(await importsOf(lesson)).toEqual([resolve('content/lessons/Mine.astro')]);
});
