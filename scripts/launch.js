// The entry of `npm start` and `npm test`. It runs before anything is installed, so it is plain
// JavaScript: it installs the packages, then hands over to scripts/tasks/<name>.ts.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

/** @param {string} path */
const modified = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

// npm starts this through a shell, which passes no signal on. When that shell is gone, so is npm.
const shell = process.ppid;
setInterval(() => process.ppid !== shell && process.kill(process.pid, 'SIGTERM'), 250).unref();

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  const npm = process.env.npm_execpath;
  if (!npm) {
    console.error('The packages are not installed. Run `npm ci`, then try again.');
    process.exit(2);
  }
  console.error('Installing the packages…');
  // No package needs its install script, and each task builds what it needs of ours.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--loglevel=error'];
  await run(process.execPath, [npm, 'ci', ...flags]);
}

const [task, ...args] = process.argv.slice(2);
await run(process.execPath, ['--import', 'tsx', `scripts/tasks/${task}.ts`, ...args]);
