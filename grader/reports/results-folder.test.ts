import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { CLI, scratchFolder } from '../cli/testing/run-cli.ts';
import { classroom } from '../grading/testing/classroom.ts';
import { writeResults } from './results-folder.ts';

const beforeRename = vi.hoisted(() => vi.fn());
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const renameSync = (from, to) => {
    beforeRename();
    fs.renameSync(from, to);
  };
  return { ...fs, renameSync };
});

const NAMES = ['gradebook.csv', 'record.json', 'report.html', 'feedback/ann.txt'];
const filesOf = (content) => NAMES.map((name) => ({ name, content }));
const contents = (folder, names) => names.map((name) => readFileSync(join(folder, name), 'utf8'));

test('wherever a kill falls, the results that are there belong to the record that is there', () => {
  const folder = scratchFolder();
  writeResults(folder, filesOf('old'));
  const moments = [];
  beforeRename.mockImplementation(() => {
    moments.push(scratchFolder());
    cpSync(folder, moments.at(-1), { recursive: true });
  });
  writeResults(folder, filesOf('new'));
  beforeRename.mockReset();

  expect(moments.length).toBeGreaterThan(NAMES.length);
  for (const moment of [...moments, folder]) {
    const present = NAMES.filter((name) => existsSync(join(moment, name)));
    expect(present).toContain('record.json');
    expect(new Set(contents(moment, present)).size).toBe(1);
    const all = readdirSync(moment, { recursive: true }).filter(
      (name) => /\.\w+$/.test(name) && !name.startsWith('.'),
    );
    expect(contents(moment, all).filter((text) => text === 'old').length).toBeGreaterThanOrEqual(
      NAMES.length,
    );
  }
});

test.runIf(process.platform === 'linux')(
  'a full disk or a closed pipe gives no stack trace, and loses nothing',
  async () => {
    const { grade, cwd, text } = classroom();
    await grade('t.csv', '--out', 'r');
    const before = [text('r/record.json'), readdirSync(join(cwd, 'r'))];
    const shell = (script) =>
      spawnSync('bash', ['-c', script, process.execPath, CLI], { cwd, encoding: 'utf8' });
    const regrade = '"$0" "$1" regrade r/record.json';

    const small = shell(`trap '' XFSZ; ulimit -f 1; ${regrade} --points ticks=2`);
    expect(small).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^looplab: Cannot write r: [^\n]*\n$/),
    });
    expect([text('r/record.json'), readdirSync(join(cwd, 'r'))]).toEqual(before);
    const full = shell(`${regrade} --json >/dev/full`);
    expect(full).toMatchObject({ status: 2, stderr: expect.stringContaining('the disk is full') });
    const closed = shell(`exec 3> >(:); wait $!; ${regrade} --json >&3`);
    expect(closed.status).toBe(0);
    expect(full.stderr + closed.stderr).not.toMatch(/^\s+at /m);
  },
);

test.skipIf(process.platform === 'win32')(
  'every record is for its owner only, and git sees nothing of .looplab',
  async () => {
    const { grade, cwd } = classroom();
    for (const place of [
      [],
      ['--out', 'r'],
      ['--out', 'r'],
      ['--record', 'q.json'],
      ['--shard', '1/1', '--out', 'shard.json'],
    ]) {
      await grade('t.csv', ...place);
    }
    const records = readdirSync(cwd, { recursive: true }).filter((name) =>
      /(record.*|q|shard)\.json$/.test(name),
    );
    expect(records.map((name) => statSync(join(cwd, name)).mode & 0o777)).toEqual(
      Array(6).fill(0o600),
    );
    execFileSync('git', ['init', '--quiet'], { cwd });
    expect(String(execFileSync('git', ['status', '--short'], { cwd }))).not.toContain('.looplab');
  },
);

test("the instructor's own files stay, and a Canvas file with earlier marks does not", async () => {
  const { grade, cwd, text } = classroom({
    't.csv': 'student,ticks\ns1,x',
    'r/canvas.csv': 'old',
    'r/notes.txt': 'mine',
  });
  const [, earlier] = /now in (\S+)\./.exec((await grade('t.csv', '--out', 'r')).stderr);
  expect([text('r/notes.txt'), text(`${earlier}/canvas.csv`)]).toEqual(['mine', 'old']);
  expect(existsSync(join(cwd, 'r', 'canvas.csv'))).toBe(false);
});
