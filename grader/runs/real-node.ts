import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../common/input-error.ts';
import type { RealRuntime } from '../marking/evidence.ts';
import { spawnNode } from './spawn.ts';

export interface RealNode {
  readonly binary: string;
  readonly runtime: RealRuntime;
  /** Whether it runs a TypeScript file with no flag. */
  readonly stripsTypes: boolean;
}

const ASK_VERSIONS =
  'JSON.stringify({ node: process.versions.node, uv: process.versions.uv, platform: process.platform, arch: process.arch, typescript: process.features.typescript })';

/** The Node at `path`, or else the one that is running. */
export async function findNode(path?: string): Promise<RealNode> {
  if (path === undefined) {
    const { versions, platform, arch } = process;
    return {
      binary: process.execPath,
      runtime: labelled({ node: versions.node, uv: versions.uv, platform, arch }),
      stripsTypes: stripsByDefault(),
    };
  }
  // Runs start in a folder of their own, so only a bare name, to be found on PATH, stays relative.
  const binary = path === basename(path) && !existsSync(path) ? path : resolve(path);
  const advice = 'Give --node-path the path of a node executable.';
  const { stdout } = await spawnNode({
    binary,
    args: ['-p', ASK_VERSIONS],
    files: {},
    timeoutMs: 30_000,
  }).catch((error: NodeJS.ErrnoException) => {
    if (error instanceof InputError) throw error;
    const cause = error.code === 'ENOENT' ? 'it does not exist' : 'it is not an executable file';
    throw new InputError(`Cannot run ${path}: ${cause}. ${advice}`);
  });
  if (!/^\{"node":"\d+\.\d+\.\d+.*\}\s*$/.test(stdout))
    throw new InputError(`${path} is not Node. ${advice}`);
  const { typescript, ...runtime } = JSON.parse(stdout);
  return { binary, runtime: labelled(runtime), stripsTypes: typescript === 'strip' };
}

/** Real runs get none of the flags that may have turned stripping on or off in this process. */
function stripsByDefault(): boolean {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const firstMinor = major === 22 ? 18 : major === 23 ? 6 : 0;
  const isBuiltWithIt = process.versions.amaro !== undefined;
  return isBuiltWithIt && minor >= firstMinor;
}

/** Windows' Node cannot tell that it is under Wine, but Wine's own programs give it away. */
function labelled(runtime: RealRuntime): RealRuntime {
  if (runtime.platform !== 'win32') return runtime;
  const wineboot = join(process.env.SystemRoot ?? 'C:\\Windows', 'system32', 'wineboot.exe');
  return process.platform !== 'win32' || existsSync(wineboot)
    ? { ...runtime, wine: true }
    : runtime;
}
