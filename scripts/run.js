import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** @type {NodeJS.Signals[]} */
const FORWARDED = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/**
 * Runs a program in the checkout, on this terminal, and gives its exit status. A signal goes on to
 * the program, and then ends this process too.
 * @param {string} file
 * @param {readonly string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {Promise<number>}
 */
export async function statusOf(file, args, env) {
  const child = spawn(file, args, { cwd: root, stdio: 'inherit', env: { ...process.env, ...env } });
  const forward = (/** @type {NodeJS.Signals} */ signal) => child.kill(signal);
  for (const signal of FORWARDED) process.on(signal, forward);
  const [status] = await once(child, 'exit');
  for (const signal of FORWARDED) process.off(signal, forward);
  if (child.killed) process.exit(1);
  return status ?? 1;
}

/**
 * Like `statusOf`, but a failure ends this process with the same status.
 * @param {Parameters<typeof statusOf>} command
 */
export async function run(...command) {
  const status = await statusOf(...command);
  if (status !== 0) process.exit(status);
}
