interface Locked {
  readonly version: string;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly optionalDependencies?: Readonly<Record<string, string>>;
  readonly [field: string]: unknown;
}

/** A lockfile's `packages`: each by its folder. */
export type LockedPackages = Readonly<Record<string, Locked>>;

/** Where Node would find a package from the folder of another, or from the root, which is ''. */
export function packageFolder(packages: LockedPackages, name: string, from = ''): string {
  const folder = `${from && `${from}/`}node_modules/${name}`;
  if (folder in packages) return folder;
  if (from === '') throw new Error(`package-lock.json lacks ${name}. Run npm install.`);
  return packageFolder(packages, name, from.replace(/\/?node_modules\/(@[^/]+\/)?[^/]+$/, ''));
}

/**
 * The lockfile of a project that needs only some of our packages. It keeps their versions and
 * hashes, and names no registry, so that npm uses the reader's own.
 */
export function lockfileOf(
  manifest: { readonly name: string; readonly dependencies: Readonly<Record<string, string>> },
  ours: LockedPackages,
): object {
  const { name, dependencies } = manifest;
  const folders = new Set(Object.keys(dependencies).map((one) => packageFolder(ours, one)));
  const entries: [string, object][] = [];
  for (const folder of folders) {
    const { dev, devOptional, peer, resolved, ...locked } = ours[folder] as Locked;
    entries.push([folder, locked]);
    for (const needed of Object.keys({ ...locked.dependencies, ...locked.optionalDependencies })) {
      folders.add(packageFolder(ours, needed, folder));
    }
  }
  entries.sort(([a], [b]) => a.localeCompare(b, 'en'));
  const packages = { '': { name, dependencies }, ...Object.fromEntries(entries) };
  return { name, lockfileVersion: 3, requires: true, packages };
}
