/** Runs a program on real Node, and reads off its whole order. */
import { spawnSync } from 'node:child_process';
import {
  closeSync,
  mkdtempSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  type Briefing,
  FOLDER_VARIABLE,
  INSTRUCTIONS_FILE,
} from '../../../grader/runs/preload/protocol.ts';
import { type Order, orderOf } from '../../core/order.ts';
import { type Profile, profileFor } from '../../core/profile/profile.ts';
import { nearestMajor, PLATFORMS } from '../../core/profile/versions.ts';
import type { Program } from '../../core/program.ts';
import { linesOf } from '../../core/run.ts';
import { Output } from '../../node/base/output.ts';
import { PROGRAM_FOLDER } from '../../node/base/paths.ts';

export interface RealNode {
  readonly path: string;
  readonly profile: Profile;
  readonly runsTypeScript: boolean;
}

const TIMEOUT_MS = 60_000;
const GRADERS_PRELOAD = fileURLToPath(new URL('../../../dist/preload.cjs', import.meta.url));
const STDOUT_MARK = '\u001f';

/**
 * Both streams go to one file, which keeps their interleaving, even for what Node writes natively.
 * This puts a mark on each side of what is written to stdout.
 */
const PRELOAD = `const fs = require('fs'), { writeSync } = fs, mark = ${JSON.stringify(STDOUT_MARK)};
const marked = (write) => function (...args) {
  writeSync(1, mark);
  try { return write.apply(this, args); } finally { writeSync(1, mark); }
};
const toStdout = marked(writeSync);
fs.writeSync = (...args) => (args[0] === 1 ? toStdout : writeSync)(...args);
// Node 10 has made its stdout already.
if (process.version.startsWith('v10.')) process.stdout._write = marked(process.stdout._write);`;

export function realNode(path: string): RealNode {
  const question = 'JSON.stringify([process.versions, Boolean(process.features.typescript)])';
  const { stdout, error } = spawnSync(path, ['-p', question], { encoding: 'utf8' });
  if (error) throw new Error(`Cannot run ${path}: ${error.message}`);
  const [{ node, uv }, runsTypeScript]: [{ node: string; uv: string }, boolean] =
    JSON.parse(stdout);
  const platform = PLATFORMS.find((name) => name === process.platform);
  const profile = profileFor(nearestMajor(Number.parseInt(node, 10)), platform, uv);
  return { path, profile, runsTypeScript };
}

export function runOnNode({ path }: RealNode, { filename, source }: Program): Order {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'looplab-')));
  const [outputPath, preloadPath] = [join(folder, 'output'), join(folder, 'preload.cjs')];
  const file = openSync(outputPath, 'a');
  try {
    writeFileSync(join(folder, filename), source);
    writeFileSync(preloadPath, PRELOAD);
    const hasTests = source.includes('node:test');
    const briefing: Briefing = { logsTurns: false, hasTests };
    if (hasTests) writeFileSync(join(folder, INSTRUCTIONS_FILE), JSON.stringify(briefing));
    const preloads = [preloadPath, ...(hasTests ? [GRADERS_PRELOAD] : [])];
    const { status } = spawnSync(path, [...preloads.map((file) => `--require=${file}`), filename], {
      cwd: folder,
      env: { SystemRoot: process.env.SystemRoot, ...(hasTests && { [FOLDER_VARIABLE]: folder }) },
      stdio: ['ignore', file, file],
      timeout: TIMEOUT_MS,
    });
    const output = new Output();
    const text = readFileSync(outputPath, 'utf8').replaceAll(folder, PROGRAM_FOLDER);
    for (const [index, part] of text.split(STDOUT_MARK).entries()) {
      output.write(index % 2 === 1 ? 'stdout' : 'stderr', part);
    }
    const { stdout, stderr, stderrAt } = output;
    return orderOf({ lines: linesOf(stdout), stderr, stderrAt, exitCode: status });
  } finally {
    closeSync(file);
    rmSync(folder, { recursive: true });
  }
}
