import type { NodeRuntime } from '../base/runtime.ts';
import { withUnmodelled, withUnmodelledValues } from '../base/unmodelled.ts';
import { homeFolder, temporaryFolder } from './environment.ts';

const SYSTEM_NAMES = { linux: 'Linux', darwin: 'Darwin', win32: 'Windows_NT' };
const CORES = 4;
const GIBIBYTE = 2 ** 30;

/** A nominal machine. Its paths are those of the in-memory file system, whatever the platform. */
export function createOs(runtime: NodeRuntime): object {
  const { platform } = runtime.profile;
  const { chance } = runtime;
  const cores = (): number => chance.constant('the number of cores', CORES, 1, 128);
  const named = (source: string, usual: string): string =>
    usual + (chance.constant(source, 0, 0, 999) || '');
  const cpu = (): object => {
    const figure = chance.pick('os.cpus()', 0, 1, 2 ** 30);
    const times = { user: figure, nice: figure, sys: figure, idle: figure, irq: figure };
    return { model: named('os.cpus()', 'Virtual CPU'), speed: figure, times };
  };
  const exports = {
    EOL: platform === 'win32' ? '\r\n' : '\n',
    devNull: '/dev/null',
    arch: () => 'x64',
    machine: () => 'x86_64',
    endianness: () => 'LE',
    platform: () => platform,
    type: () => SYSTEM_NAMES[platform],
    hostname: () => named('os.hostname()', 'localhost'),
    homedir: () => homeFolder(runtime),
    tmpdir: () => temporaryFolder(runtime),
    availableParallelism: cores,
    cpus: () => Array.from({ length: cores() }, cpu),
    totalmem: () => chance.constant('os.totalmem()', 8, 4, 1024) * GIBIBYTE,
    freemem: () => chance.pick('os.freemem()', 3 * GIBIBYTE, 1, 3 * GIBIBYTE),
  };
  withUnmodelledValues(runtime, 'os', exports, ['constants']);
  return withUnmodelled(runtime, 'os', exports, [
    ...['getPriority', 'setPriority', 'loadavg', 'networkInterfaces'],
    ...['release', 'uptime', 'userInfo', 'version'],
  ]);
}
