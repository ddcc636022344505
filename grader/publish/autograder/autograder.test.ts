import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../cli/testing/run-cli.ts';
import { COURSE, classroom } from '../../grading/testing/classroom.ts';
import { SETUP_SCRIPT } from './scripts.ts';

const has = (program) =>
  process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, program)));

test.skipIf(process.platform === 'win32')(
  'the packed scripts mark a submission, far from the course',
  async () => {
    const { run, cwd } = classroom({});
    await run('gradescope', '--exercises', COURSE, '--points', 'ticks=3');
    const packed = readFileSync(join(cwd, 'autograder.zip'));
    const entries = Object.entries(unzipSync(packed)).map(([name, bytes]) => [
      `source/${name}`,
      bytes,
    ]);
    const root = scratchFolder({
      ...Object.fromEntries(entries),
      'submission/work/ticks.txt': 'tick\npromise',
      'submission/words.txt': '<b>x</b>',
      'submission/notes.pdf': '%PDF-',
    });
    // In the zip's directory, a Unix mode stands six bytes before the entry's name.
    expect(packed.readUInt16LE(packed.lastIndexOf('run_autograder') - 6) & 0o777).toBe(0o755);
    cpSync(join(root, 'source', 'run_autograder'), join(root, 'run_autograder'));
    const env = { PATH: dirname(process.execPath) + delimiter + process.env.PATH };
    for (const script of ['source/setup.sh', 'run_autograder'])
      execFileSync('bash', [script], { cwd: root, env });

    expect(JSON.parse(readFileSync(join(root, 'results', 'results.json'), 'utf8'))).toMatchObject({
      score: 3,
      output: expect.stringContaining('notes.pdf'),
      output_format: 'text',
      visibility: 'after_published',
      tests: [
        { name: 'ticks', number: '1', score: 3, max_score: 3, status: 'passed' },
        { name: 'words', score: 0, status: 'failed', output_format: 'text' },
      ],
    });
  },
);

test.runIf(process.platform === 'linux' && has('curl'))(
  'setup.sh installs a Node whose checksum is right, and no other',
  async () => {
    const root = scratchFolder({
      'setup.sh': SETUP_SCRIPT,
      'release/bin/node': 'new',
      'prefix/.keep': '',
    });
    const archive = execFileSync('tar', ['-cz', 'release'], { cwd: root });
    let checksum = '0'.repeat(64);
    const server = createServer(({ url }, response) => {
      const listing = ['x64', 'arm64']
        .map((arch) => `${checksum}  node-linux-${arch}.tar.gz\n`)
        .join('');
      response.end(url.endsWith('.txt') ? listing : archive);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const env = {
      PATH: process.env.PATH,
      TMPDIR: root,
      NODE_RELEASES: `http://127.0.0.1:${server.address().port}`,
      NODE_PREFIX: join(root, 'prefix'),
    };
    const setUp = () =>
      promisify(execFile)('bash', ['-c', 'node() { false; }; . ./setup.sh'], { cwd: root, env });

    await expect(setUp()).rejects.toThrow(/did NOT match/);
    checksum = createHash('sha256').update(archive).digest('hex');
    await setUp();
    expect(readFileSync(join(root, 'prefix', 'bin', 'node'), 'utf8')).toBe('new');
  },
);

test('code exercises are packed only with consent to a partial box', async () => {
  const { run } = classroom({});
  await run('new', 'fix', '--kind', 'fix');
  expect(await run('gradescope', '--exercises', 'exercises')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--allow-partial-box'),
  });
});
