import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { packageRoot } from '../../../library/package-root.ts';
import { TEST_FLAGS } from '../../../scripts/test-flags.ts';

export const CLI = join(packageRoot, 'dist', 'looplab.js');

/** A folder holding these files, removed when the current test ends. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}): string {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'looplab-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

interface CliOptions {
  cwd?: string;
  input?: string | Uint8Array;
  env?: Record<string, string>;
}

const idle: ChildProcess[] = [];

function startResident(): ChildProcess {
  const child = fork(join(packageRoot, 'grader/cli/testing/resident-cli.js'), [CLI], {
    execArgv: [...TEST_FLAGS],
    serialization: 'advanced',
  });
  child.on('exit', (status) => child.emit('error', new Error(`The CLI crashed, with ${status}.`)));
  return child;
}

/**
 * Runs the built CLI, in a process that later runs use again. Its evidence cache is under `cwd`, or
 * else in the checkout's `.cache`. To test signals, pipes or what Node reads as it starts, spawn `CLI`.
 */
export async function runCli(args: string[], { cwd = packageRoot, input, env }: CliOptions = {}) {
  const resident = idle.pop() ?? startResident();
  const cache = join(cwd, '.cache', 'looplab');
  resident.send({ args, cwd, input, env: { ...process.env, LOOPLAB_CACHE: cache, ...env } });
  const [{ status, stdout, stderr }] = await once(resident, 'message');
  idle.push(resident);
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}
