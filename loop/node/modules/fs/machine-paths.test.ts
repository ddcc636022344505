import { expect, test } from 'vitest';
import { findOrders, profileFor, simulate } from '../../../index.ts';
import { script } from '../../../testing/programs.ts';

/** The code starts on line 2. */
const program = (code) =>
  script(`const fs = require('fs'), os = require('os'), path = require('path');\n${code}`);

const IN_TMP = 'what the machine has in /tmp';
const FOLDER = "the path of the program's folder";
const OUTSIDE = 'what the machine has outside the project';

test.each([
  [IN_TMP, "console.log(fs.existsSync('/tmp/data/x'))"],
  [IN_TMP, "fs.readFile('/tmp/data/x', (error) => console.log(error?.code))"],
  [IN_TMP, "fs.promises.stat(path.join('/tmp', 'x')).catch(() => console.log('none'))"],
  [IN_TMP, "fs.appendFileSync('/tmp/log', 'a'); console.log(fs.statSync('/tmp/log').size)"],
  [IN_TMP, "fs.writeFileSync('/tmp/lock', '', { flag: 'wx' }); console.log('locked')"],
  [IN_TMP, "fs.mkdirSync('/tmp/a', { recursive: true }); console.log(fs.readdirSync('/tmp/a'))"],
  [IN_TMP, "fs.writeFile('/tmp/a/b', '', (error) => console.log(error?.code))"],
  [IN_TMP, "fs.writeFile('/tmp/x', 'a', () => {}); fs.readFile('/tmp/x', (e) => console.log(!e))"],
  [FOLDER, "console.log(fs.existsSync(path.join('/', 'app')))"],
  [FOLDER, "console.log(fs.realpathSync('.'))"],
  [FOLDER, "console.log(fs.realpathSync.native('.'))"],
  [OUTSIDE, "console.log(fs.existsSync(path.join('/', 'data')))"],
  [OUTSIDE, "console.log(fs.existsSync('../user-' + 1))"],
])('the search is incomplete over %s: %s', (what, code) => {
  const { complete, tier, unseen } = findOrders(program(code));
  expect({ complete, unseen }).toEqual({ complete: false, unseen: [{ what, line: 2 }] });
  expect(tier).not.toBe('guaranteed');
});

test.each([
  ['ENOENT', "fs.readFile('/no/such/file', (error) => console.log(error.code))"],
  ['false', "console.log(fs.existsSync('missing/../program.cjs'))"],
  ['ENOTDIR', "fs.stat('program.cjs/../program.cjs', (error) => console.log(error?.code))"],
  ['true', "fs.mkdirSync('a'); console.log(fs.existsSync('a/../program.cjs'))"],
  ['false', "console.log(fs.existsSync(path.join(os.tmpdir(), 'x')))"],
  ['[]', 'console.log(fs.readdirSync(os.tmpdir()))'],
  ['a', "fs.writeFileSync('/tmp/x', 'a'); console.log(fs.readFileSync('/tmp/x', 'utf8'))"],
  [
    'false',
    "fs.writeFileSync('/tmp/x', ''); fs.rmSync('/tmp/x'); console.log(fs.existsSync('/tmp/x'))",
  ],
  [
    'true',
    "fs.copyFileSync(__filename, '/tmp/x'); fs.renameSync('/tmp/x', '/tmp/y'); console.log(fs.existsSync('/tmp/y'))",
  ],
  [
    '[]',
    "fs.rmSync('/tmp/a', { recursive: true, force: true }); fs.mkdirSync('/tmp/a'); console.log(fs.readdirSync('/tmp/a'))",
  ],
])('%s is guaranteed, whatever earlier runs left: %s', (line, code) => {
  const { tier, orders } = findOrders(program(code));
  expect([tier, orders.map(({ lines }) => lines)]).toEqual(['guaranteed', [[line]]]);
});

test.each([
  ['making a folder on the way to ..', "fs.mkdirSync('a/../b', { recursive: true })"],
  ['listing the real folder /tmp', "fs.readdirSync('/tmp')"],
  ['the real file /tmp/x', "fs.writeFileSync('../tmp/x', '')"],
  ['the real file /app/data.txt', "fs.writeFileSync('/app/data.txt', '')"],
  ['the real file C:\\data', "fs.existsSync('C:\\\\data')", 'win32'],
])('the loop refuses %s', (what, code, platform = 'linux') => {
  const { stop } = simulate(program(code), { profile: profileFor(24, platform) });
  expect(stop?.message).toContain(what);
});
