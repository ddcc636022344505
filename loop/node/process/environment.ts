import type { NodeRuntime } from '../base/runtime.ts';
import { createDisk } from '../modules/fs/disk.ts';
import { markPartial } from '../printing/opaque.ts';

/** A real run is given a temporary folder of its own, with a new name each time. */
export function temporaryFolder(runtime: NodeRuntime): string {
  const number = runtime.chance.constant('the path of the temporary folder', 0, 0, 999);
  if (number === 0) return '/tmp';
  const path = `/tmp/run-${number}`;
  const disk = runtime.use(createDisk);
  if (!disk.has(path)) disk.create({ syscall: 'mkdir', path }, true);
  return path;
}

export function homeFolder({ chance }: NodeRuntime): string {
  const number = chance.constant('the path of the home folder', 0, 0, 999);
  return number === 0 ? '/home' : `/home/user-${number}`;
}

export function nodeBinary({ chance }: NodeRuntime): string {
  const number = chance.constant("the path of Node's binary", 0, 0, 999);
  return number === 0 ? '/usr/bin/node' : `/opt/${number}/bin/node`;
}

function searchPath({ chance }: NodeRuntime): string {
  const number = chance.constant('process.env.PATH', 0, 0, 999);
  return number === 0 ? '/usr/bin' : `/opt/${number}/bin:/usr/bin`;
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
