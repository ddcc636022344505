import { TEMPORARY_FOLDER } from '../../core/absolute-paths.ts';
import { PLACES } from '../base/paths.ts';
import type { NodeRuntime } from '../base/runtime.ts';
import { markPartial } from '../printing/opaque.ts';
import { createDisk } from './fs/disk.ts';

/**
 * `os.tmpdir()`. It differs between real runs, so the search tries a second path to see if the
 * output depends on it.
 */
export function temporaryFolder(runtime: NodeRuntime): string {
  if (!runtime.chance.isMoved(PLACES.temporary)) return TEMPORARY_FOLDER;
  const path = `${TEMPORARY_FOLDER}/run`;
  const disk = runtime.use(createDisk);
  disk.willReplace(path, true);
  if (!disk.has(path)) disk.create({ syscall: 'mkdir', path }, true);
  return path;
}

export function homeFolder({ chance }: NodeRuntime): string {
  return chance.isMoved(PLACES.home) ? '/home/user' : '/home';
}

export function nodeBinary({ chance }: NodeRuntime): string {
  return chance.isMoved(PLACES.binary) ? '/opt/nodejs/current/node' : '/usr/bin/node';
}

function searchPath({ chance }: NodeRuntime): string {
  return chance.isMoved(PLACES.search) ? '/opt/bin:/usr/bin' : '/usr/bin';
}

/** What every real run finds in its environment. */
const OF_THE_MACHINE: Readonly<Record<string, (runtime: NodeRuntime) => string>> = {
  ...{ PATH: searchPath, HOME: homeFolder, USERPROFILE: homeFolder },
  ...{ TMPDIR: temporaryFolder, TEMP: temporaryFolder, TMP: temporaryFolder },
};

/** `process.env`, which turns whatever it is given into text. */
export function createEnvironment(runtime: NodeRuntime): Record<string, string | undefined> {
  const variables: Record<string, string | undefined> = {};
  for (const [name, read] of Object.entries(OF_THE_MACHINE)) {
    Object.defineProperty(variables, name, {
      enumerable: true,
      configurable: true,
      get: () => read(runtime),
    });
  }
  const environment = new Proxy(variables, {
    set(_, name, value) {
      // Dates are the host's, and so is their zone.
      if (name === 'TZ') runtime.unmodelled('setting process.env.TZ');
      const plain = { writable: true, enumerable: true, configurable: true };
      return Reflect.defineProperty(variables, name, { ...plain, value: `${value}` });
    },
  });
  for (const [name, value] of Object.entries(runtime.settings.env ?? {})) environment[name] = value;
  markPartial(variables, 'process.env');
  return markPartial(environment, 'process.env');
}
