import { spawnSync } from 'node:child_process';
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { findNode } from '../../grader/runs/real-node.ts';
import { root } from '../run.js';

export const WINDOWS_NODE = process.env.LOOPLAB_WINE_NODE && resolve(process.env.LOOPLAB_WINE_NODE);

const onDrive = (path: string) => `Z:${path.replaceAll('/', '\\')}`;
const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/** Windows' Node as a program of this machine. Its runs have no home, so it is told its prefix. */
export function nodeUnderWine() {
  const prefix = process.env.WINEPREFIX ?? join(homedir(), '.wine');
  const command = `WINEPREFIX=${quoted(prefix)} WINEDEBUG=-all exec wine ${quoted(WINDOWS_NODE)}`;
  const launcher = join(root, '.cache', 'wine', encodeURIComponent(WINDOWS_NODE));
  mkdirSync(join(launcher, '..'), { recursive: true });
  writeFileSync(launcher, `#!/bin/sh\nLC_ALL=C.UTF-8 ${command} "$@"\n`, { mode: 0o755 });
  return findNode(launcher);
}

/** Under Wine, Node can write to a file but not to a pipe of the host's. */
export function looplabUnderWine(cli: string, args: string[], { cwd, temp, cache }) {
  const paths = ['stdout', 'stderr'].map((name) => join(cwd, name));
  const files = paths.map((path) => openSync(path, 'w'));
  const env = {
    ...process.env,
    WINEDEBUG: '-all',
    LC_ALL: 'C.UTF-8',
    LOOPLAB_CACHE: onDrive(cache),
  };
  const setTemp = `process.env.TEMP = ${JSON.stringify(onDrive(temp))}`;
  const node = [WINDOWS_NODE, '--import', `data:text/javascript,${encodeURIComponent(setTemp)}`];
  const { status } = spawnSync('wine', [...node, onDrive(cli), ...args], {
    cwd,
    env,
    stdio: ['ignore', ...files],
  });
  files.forEach(closeSync);
  const [stdout, stderr] = paths.map((path) => readFileSync(path, 'utf8'));
  return { status, stdout, stderr, json: () => JSON.parse(stdout || JSON.stringify({ stderr })) };
}
