export const NODE_MAJORS = [10, 12, 20, 22, 24, 26] as const;
export type NodeMajor = (typeof NODE_MAJORS)[number];
export const DEFAULT_MAJOR: NodeMajor = 24;

export const PLATFORMS = ['linux', 'darwin', 'win32'] as const;
export type Platform = (typeof PLATFORMS)[number];

/** The release that each profile was confirmed against. */
export const RELEASES: Record<NodeMajor, { readonly node: string; readonly uv: string }> = {
  10: { node: '10.22.0', uv: '1.39.0' },
  12: { node: '12.22.6', uv: '1.40.0' },
  20: { node: '20.20.2', uv: '1.46.0' },
  22: { node: '22.22.3', uv: '1.52.1' },
  24: { node: '24.16.0', uv: '1.52.1' },
  26: { node: '26.10.0', uv: '1.52.1' },
};

/** The libuv that the official builds bundle, where its switches are not those of `RELEASES`. */
export const OTHER_LIBUVS: Partial<Record<NodeMajor, string>> = { 22: '1.51.0', 24: '1.51.0' };

/** The newest profile that is no newer than a real Node: 23 runs like 22, and 18 like 12. */
export function nearestMajor(major: number): NodeMajor {
  return NODE_MAJORS.findLast((known) => known <= major) ?? NODE_MAJORS[0];
}
