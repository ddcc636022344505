import { type LanguageSwitches, languageSwitches } from './language.ts';
import { type LibuvSwitches, libuvSwitches } from './libuv.ts';
import { type ModuleSwitches, moduleSwitches } from './modules.ts';
import { type NetworkSwitches, networkSwitches } from './network.ts';
import { type RuntimeSwitches, runtimeSwitches } from './runtime.ts';
import { DEFAULT_MAJOR, type NodeMajor, type Platform, RELEASES } from './versions.ts';

/** Everything that differs between Node versions and platforms, as data. */
export interface Profile {
  readonly major: NodeMajor;
  readonly platform: Platform;
  readonly versions: { readonly node: string; readonly uv: string };
  readonly libuv: LibuvSwitches;
  readonly language: LanguageSwitches;
  readonly runtime: RuntimeSwitches;
  readonly modules: ModuleSwitches;
  readonly network: NetworkSwitches;
}

export function profileFor(
  major: NodeMajor = DEFAULT_MAJOR,
  platform: Platform = 'linux',
): Profile {
  return {
    major,
    platform,
    versions: RELEASES[major],
    libuv: libuvSwitches(major, platform),
    language: languageSwitches(major),
    runtime: runtimeSwitches(major),
    modules: moduleSwitches(major),
    network: networkSwitches(major),
  };
}
