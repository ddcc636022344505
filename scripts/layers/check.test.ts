import { expect, test } from 'vitest';
import { scratchFolder } from '../../grader/cli/testing/run-cli.ts';
import { layerFaults } from './check.ts';

const TOPS = { 'loop/a.ts': '', 'library/a.ts': '', 'grader/a.ts': '', 'site/a.ts': '' };
const faultsIn = (files) => layerFaults(scratchFolder({ ...TOPS, ...files }));

test('a folder may import an earlier layer, and a test may import any', async () => {
  const faults = await faultsIn({
    'grader/course/a.ts': '',
    'grader/course/a.test.ts': "import '../cli/a.ts';",
    'grader/cli/a.ts': "import '../course/a.ts';",
  });
  expect(faults).toEqual([]);
});

test.each([
  ['grader/course/a.ts', "import type { A } from '../cli/a.ts';", 'grader/cli/a.ts'],
  ['grader/course/a.ts', "await import('../cli/a.ts');", 'grader/cli/a.ts'],
  ['loop/core/a.ts', "export * from '../../library/a.ts';", 'library/a.ts'],
  ['grader/marking/a.ts', "import 'node:fs';", 'fs'],
  ['site/A.astro', "---\nimport '../grader/cli/a.ts';\n---\n<p>It's a page</p>", 'grader/cli/a.ts'],
  ['site/A.astro', "<script>import '../grader/cli/a.ts';</script>", 'grader/cli/a.ts'],
])('%s may not say %j', async (path, code, target) => {
  const faults = await faultsIn({ 'grader/cli/a.ts': '', [path]: code });
  expect(faults).toContainEqual(expect.stringContaining(`${path} imports ${target}, but `));
});

test('a circle is found through types, and through a subfolder', async () => {
  const faults = await faultsIn({
    'library/one/a.ts': "import '../two/deep/b.ts';",
    'library/two/deep/b.ts': '',
    'library/two/c.ts': "import type { A } from '../one/a.ts';",
  });
  expect(faults).toEqual([
    `Folders form a circle:
  library/one/a.ts imports library/two/deep/b.ts
  library/two/c.ts imports library/one/a.ts`,
  ]);
});

test("a folder's own files and its subfolder may not import each other", async () => {
  const faults = await faultsIn({
    'library/A.astro': "---\nimport B from './inner/B.astro';\n---",
    'library/inner/B.astro': "---\nimport '../a.ts';\n---",
  });
  expect(faults).toEqual([
    expect.stringContaining('library/A.astro imports library/inner/B.astro'),
  ]);
});
