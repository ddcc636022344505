import type { Runtime } from '../runtime.ts';
import { withUnmodelled, withUnmodelledValues } from '../unmodelled.ts';

const SYSTEM_NAMES = { linux: 'Linux', darwin: 'Darwin', win32: 'Windows_NT' };
const CORES = 4;
const GIBIBYTE = 2 ** 30;

/** A nominal machine. Its paths are those of the in-memory file system, whatever the platform. */
export function createOs(runtime: Runtime): object {
  const { platform } = runtime.profile;
  const times = { user: 0, nice: 0, sys: 0, idle: 0, irq: 0 };
  const exports = {
    EOL: platform === 'win32' ? '\r\n' : '\n',
    devNull: '/dev/null',
    arch: () => 'x64',
    machine: () => 'x86_64',
    endianness: () => 'LE',
    platform: () => platform,
    type: () => SYSTEM_NAMES[platform],
    hostname: () => 'localhost',
    homedir: () => '/home',
    tmpdir: () => '/tmp',
    availableParallelism: () => CORES,
    cpus: () => Array.from({ length: CORES }, () => ({ model: 'Virtual CPU', speed: 0, times })),
    totalmem: () => 8 * GIBIBYTE,
    freemem: () => 4 * GIBIBYTE,
  };
  withUnmodelledValues(runtime, 'os', exports, ['constants']);
  return withUnmodelled(runtime, 'os', exports, [
    ...['getPriority', 'setPriority', 'loadavg', 'networkInterfaces'],
    ...['release', 'uptime', 'userInfo', 'version'],
  ]);
}
