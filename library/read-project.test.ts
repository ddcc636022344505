import { linkSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { orderOf } from '../loop/core/order.ts';
import { explainAnswer } from '../loop/explain/answer.ts';
import { analyse, findOrders, profileFor, simulate } from '../loop/index.ts';
import { readProject } from './read-project.ts';

const scratch = mkdtempSync(join(tmpdir(), 'looplab-projects-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** The first file is the program. `-> path` makes a link. */
function project(files, options = {}) {
  const root = mkdtempSync(join(scratch, 'p'));
  for (const [name, content] of Object.entries({ 'package.json': '{}', ...files })) {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    if (String(content).startsWith('-> '))
      symlinkSync(join(root, content.slice(3)), path, 'junction');
    else writeFileSync(path, content);
  }
  const [name, source] = Object.entries(files)[0];
  const from = options.from && join(root, options.from);
  const found = readProject(join(root, name), { from });
  return structuredClone({ filename: basename(name), source, project: found });
}

const json = JSON.stringify;
const linesOf = (program, major = 24) => {
  const { lines, stop, stderr } = simulate(program, { profile: profileFor(major) });
  return stop?.message ?? (stderr || lines);
};

test('a program that stands alone has no project', () => {
  const source = "require('node:fs').readFile(__filename, () => {}); // require('./other.cjs')";
  expect(project({ 'a.cjs': source }).project).toBeUndefined();
  expect(project({ 'a.cjs': source, 'other.cjs': '' }).project.files).toEqual({});
});

test('packages are found by exports, imports, main, index, links and their own name', () => {
  const program = project({
    'test/a.mjs': `import { createRequire } from 'node:module';
      import dual from 'dual'; import own from 'app/util'; import inner from '#inner';
      const require = createRequire(import.meta.url);
      console.log(dual, require('dual'), own, inner, require('old'), require('../data').n);
      console.log(require('linked') === require('../node_modules/.pnpm/linked/node_modules/linked'));`,
    'package.json': json({
      name: 'app',
      type: 'module',
      exports: { './util': './util.js' },
      imports: { '#inner': './inner.ts' },
    }),
    'util.js': "export default 'self'",
    'inner.ts': "export default 'typed' as string",
    'data.json': '{ "n": 1 }',
    'node_modules/dual/package.json': json({
      exports: { browser: './no.js', import: './m.mjs', require: './c.js' },
    }),
    'node_modules/dual/m.mjs': "export default 'import'",
    'node_modules/dual/c.js': "module.exports = 'require'",
    'node_modules/old/package.json': json({ main: 'lib' }),
    'node_modules/old/lib/index.js': "module.exports = 'main'",
    'node_modules/.pnpm/linked/node_modules/linked/index.js': "module.exports = require('peer')",
    'node_modules/.pnpm/linked/node_modules/peer/index.js': '',
    'node_modules/linked': '-> node_modules/.pnpm/linked/node_modules/linked',
  });
  expect(linesOf(program)).toEqual(['import require self typed main 1', 'true']);
});

test("what is missing fails with Node's codes, and a computed name is found", () => {
  const program = project({
    'a.cjs': `for (const name of ['absent', './absent', 'shut/inside'])
        try { require(name) } catch (error) { console.log(error.code) }
      console.log(require('./plugins/' + 'ONE'.toLowerCase()));
      import('./plugins').catch((error) => console.log(error.code));`,
    'plugins/one.js': 'module.exports = 1',
    'node_modules/shut/package.json': json({ exports: './index.js' }),
    'node_modules/shut/inside.js': '',
  });
  expect(linesOf(program)).toEqual([
    ...['MODULE_NOT_FOUND', 'MODULE_NOT_FOUND', 'ERR_PACKAGE_PATH_NOT_EXPORTED'],
    ...['1', 'ERR_UNSUPPORTED_DIR_IMPORT'],
  ]);
});

test.each([
  [
    { 'b.cjs': "\nrequire('./fast')", 'fast.node': '' },
    'the native addon fast.node (line 2 of b.cjs)',
  ],
  [{ 'b.cjs': '\n\nlet = = 1' }, 'SyntaxError on line 3 of b.cjs'],
  [
    { 'b.cjs': "require('p')", 'node_modules/p/index.js': "\nrequire('cluster')" },
    'cluster (line 2 of node_modules/p/index.js, reached from line 1 of b.cjs)',
  ],
  [
    { 'b.cjs': "require('fs').writeFileSync('c.cjs', ''); require('./c.cjs')" },
    'after the program has written it',
  ],
  [
    { 'b.cjs': "require('fs').readFileSync('DATA.TXT'.toLowerCase())", 'data.txt': '' },
    'the real file data.txt',
  ],
  [
    { 'b.cjs': "require('fs').existsSync('LIB/X'.toLowerCase())", 'lib/x': '' },
    'the real file lib/x',
  ],
  [{ 'b.cjs': '\nnull.x' }, '/app/b.cjs:2\nnull.x'],
])('a refusal or an error names the real file and line: %j', (files, message) => {
  expect(linesOf(project({ 'a.cjs': "require('./b.cjs')", ...files }))).toContain(message);
});

test("data files are there, and the working directory is the project's root or the user's", () => {
  const files = {
    'test/a.cjs': `require('../b.cjs'); const fs = require('fs'); const { join } = require('path');
      const folder = join(__dirname, 'fixtures');
      console.log(fs.readdirSync(folder).map((name) => fs.readFileSync(join(folder, name), 'hex')));
      console.log(fs.existsSync('config.json'), fs.existsSync('absent.json'));`,
    'b.cjs': '',
    'config.json': '{}',
    'test/fixtures/image': Uint8Array.of(0xff, 0),
  };
  expect(linesOf(project(files))).toEqual(["[ 'ff00' ]", 'true false']);
  expect(linesOf(project(files, { from: 'test' }))).toEqual(["[ 'ff00' ]", 'false false']);
});

test('a program that imports nothing finds a file that it names from further up', () => {
  const files = {
    'app/test/a.cjs': "console.log(require('fs').readFileSync('app/test/data.txt', 'utf8'))",
    'app/test/data.txt': 'found',
  };
  expect(linesOf(project(files))).toEqual(['found']);
  const joined = "require('path').join(__dirname, '..', 'fixtures', 'a.txt')";
  const climbing = `console.log(require('fs').readFileSync(${joined}, 'utf8'))`;
  expect(linesOf(project({ 'test/a.cjs': climbing, 'fixtures/a.txt': 'up' }))).toEqual(['up']);
  expect(linesOf(project({ ...files, 'app/package.json': '{}' }, { from: '.' }))).toEqual([
    'found',
  ]);
});

const given = (source, files, filename = 'main.mjs') => ({ filename, source, project: { files } });

test.each([20, 22, 24, 26])(
  'on Node %i, modules that wait for one await run in one job',
  (major) => {
    const says = (name) =>
      `console.log('${name}'); Promise.resolve().then(() => console.log('${name} job'));`;
    const program = given(
      `import './users.mjs'; import './orders.mjs'; import './admin.mjs'; console.log('app')`,
      {
        'db.mjs': 'await null;',
        'users.mjs': `import './db.mjs'; ${says('users')}`,
        'orders.mjs': "import './db.mjs'; console.log('orders')",
        'admin.mjs': "import './users.mjs'; console.log('admin')",
      },
    );
    expect(linesOf(program, major)).toEqual(['users', 'orders', 'admin', 'app', 'users job']);
  },
);

test('an imported function is called with no this', () => {
  const files = { 'f.mjs': 'export function f() { return this }' };
  expect(linesOf(given("import { f } from './f.mjs'; console.log(f())", files))).toEqual([
    'undefined',
  ]);
});

test('the time that import() takes spoils a search only if something could happen meanwhile', () => {
  const search = (more, major) =>
    findOrders(given(`${more}; await import('./a.mjs')`, { 'a.mjs': '' }), {
      profile: profileFor(major),
    });
  expect(search('', 20).complete).toBe(true);
  expect(search('setImmediate(() => {})', 24).complete).toBe(true);
  expect(search('setImmediate(() => {})', 20).incompleteReason).toContain('import()');
});

test.each([
  ['if (Math.floor(Math.random() * 1e6) === 7) console.log(1)', 'Math.random()'],
  ['console.log(__dirname)', "the path of the program's folder"],
  ['console.log(Date.now())', 'the clock'],
])('a value that decides in another file makes the search incomplete: %s', (code, what) => {
  const { complete, unseen } = findOrders(
    given("require('./b.cjs')", { 'b.cjs': `\n${code}` }, 'a.cjs'),
  );
  expect(complete).toBe(false);
  expect(unseen).toMatchObject([{ what, file: 'b.cjs', line: 2 }]);
});

test('a trace and an explanation name the file, and put what a package does down to its caller', () => {
  const program = project({
    'a.cjs': "require('./lib/b.cjs');\nconsole.log('main')",
    'lib/b.cjs': "const later = require('later');\nlater(() => console.log('later'))",
    'node_modules/later/index.js': '\n\n\nmodule.exports = (then) => setImmediate(then)',
  });
  const run = simulate(program, { trace: true });
  const events = run.trace.filter(({ type, api }) => type === 'printed' || api === 'setImmediate');
  expect(events.map(({ file, line }) => [file, line])).toEqual([
    ['lib/b.cjs', 2],
    [undefined, 2],
    ['lib/b.cjs', 2],
  ]);
  const { text } = explainAnswer(analyse(program), orderOf(run).lines, ['later', 'main']);
  expect(text).toContain('the setImmediate callback of line 2 of lib/b.cjs (check phase)');
});

test.skipIf(process.platform === 'win32')(
  'an absolute path that the machine has is refused, and is not taken for missing',
  () => {
    const path = join(scratch, 'elsewhere.txt');
    writeFileSync(path, 'real');
    const program = project({ 'a.cjs': `console.log(require('fs').existsSync(${json(path)}))` });
    expect(linesOf(program)).toContain('the real file /');
  },
);

test('a program beside others lists them, and refuses to guess at one', () => {
  const beside = (code) =>
    linesOf(project({ 'a.cjs': `const fs = require('fs'); ${code}`, 'task1.js': '' }));
  expect(beside("console.log(fs.readdirSync('.').includes('task' + 1 + '.js'))")).toEqual(['true']);
  expect(beside("fs.existsSync('task' + 1 + '.js')")).toContain('the real file task1.js');
});

test.each([
  ['looked for', 'console.log(fs.existsSync(path))'],
  ['overwritten, though it is a folder', "fs.writeFile(path, '', (error) => console.log(!error))"],
  ['removed as a file', 'fs.rm(path, { force: true }, (error) => console.log(!error))'],
])("nothing is guaranteed if a name that the machine's temporary folder has is %s", (_, code) => {
  const program = project({
    'a.cjs': `const fs = require('fs'), path = require('os').tmpdir() + '/' + atob('${btoa(basename(scratch))}');\n${code}`,
  });
  expect(findOrders(program).unseen).toEqual([{ what: 'what the machine has in /tmp', line: 2 }]);
});

test.skipIf(process.platform === 'win32')('a module in /tmp may be there in the next run', () => {
  const source = `try { require('/tmp/${basename(scratch)}.json') } catch { console.log('none') }`;
  expect(findOrders(project({ 'a.cjs': source })).unseen).toMatchObject([{ line: 1 }]);
});

test.each([
  ['a link between files', "console.log(fs.lstatSync('link/a.txt').isFile())"],
  ['a link between files', "console.log(fs.readdirSync('.', { withFileTypes: true }).length)"],
  ['the age of real/a.txt', "console.log(Date.now() - fs.statSync('real/a.txt').mtimeMs > 1e10)"],
  ['what the machine has in /tmp', "console.log(fs.readdirSync(require('os').tmpdir()).length)"],
])('the search is incomplete over %s: %s', (what, code) => {
  const files = { 'real/a.txt': '', link: '-> real' };
  const { unseen } = findOrders(
    project({ 'a.cjs': `const fs = require('fs'); ${code}`, ...files }),
  );
  expect(unseen.map((each) => each.what)).toContain(what);
});

test('a search for a file in the folders above the project settles nothing', () => {
  const source = `const fs = require('fs'), path = require('path');
    let at = __dirname;
    while (at !== '/' && !fs.existsSync(path.join(at, '.rc'))) at = path.dirname(at);
    console.log(at === '/');`;
  expect(findOrders(project({ 'a.cjs': source })).complete).toBe(false);
});

test('.git is seen, and never read', () => {
  const run = (code) =>
    linesOf(project({ 'a.cjs': `console.log(require('fs').${code})`, '.git/HEAD': 'x' }));
  expect(run("existsSync('.git')")).toEqual(['true']);
  expect(run("existsSync('.git/HEAD')")).toContain('the real file .git/HEAD');
});

test('two names of one file are links', () => {
  const root = mkdtempSync(join(scratch, 'p'));
  writeFileSync(join(root, 'main.cjs'), "require('fs').writeFileSync('a.txt', 'new')");
  writeFileSync(join(root, 'a.txt'), '');
  linkSync(join(root, 'a.txt'), join(root, 'b.txt'));
  expect(readProject(join(root, 'main.cjs')).links).toEqual(['a.txt', 'b.txt']);
});
