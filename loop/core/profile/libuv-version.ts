/**
 * The libuv releases that changed a switch, each with the release that stands for all of them up to
 * the next change. Which one a Node has depends on who built it, and not only on its major version.
 */
const OLDEST = '1.40.0';
const CHANGES = {
  '1.44.2': '1.44.2',
  '1.45.0': '1.45.0',
  '1.46.0': '1.46.0',
  '1.48.0': '1.51.0',
  '1.52.0': '1.52.1',
} as const;
export type LibuvChange = keyof typeof CHANGES;

export const REPRESENTATIVE_LIBUVS: readonly string[] = [OLDEST, ...Object.values(CHANGES)];

/** The version that stands for all that have the same switches: 1.51.0 for 1.49.2. */
export function representativeLibuv(uv: string): string {
  const changes = Object.keys(CHANGES) as LibuvChange[];
  const latest = changes.findLast((change) => hasChange(uv, change));
  return latest ? CHANGES[latest] : OLDEST;
}

export function hasChange(uv: string, change: LibuvChange): boolean {
  return rank(uv) >= rank(change);
}

/** `1.51` counts as 1.51.0, and so does a build that calls itself `1.51.0-dev`. */
export function isLibuvVersion(text: string): boolean {
  return /^\d+\.\d{1,3}(\.\d{1,3}([-+][\w.-]*)?)?$/.test(text);
}

function rank(uv: string): number {
  if (!isLibuvVersion(uv)) {
    throw new RangeError(`${JSON.stringify(uv)} is not a version of libuv, such as 1.51.0.`);
  }
  const [major = 0, minor = 0, patch = 0] = uv.split('.').map((part) => Number.parseInt(part, 10));
  return (major * 1000 + minor) * 1000 + patch;
}
