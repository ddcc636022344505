// Builds all of dist/ afresh. npm runs it after an install, and before it packs or installs from git.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildPackage } from './bundles.ts';
import { writeDeclarations } from './declarations.ts';
import { licenceNotice } from './licences.ts';
import { root } from './run.js';

const dist = join(root, 'dist');
rmSync(dist, { recursive: true, force: true });
writeFileSync(join(dist, 'THIRD-PARTY-LICENSES.txt'), licenceNotice(await buildPackage()));
writeDeclarations();
