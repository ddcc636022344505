/** Where a record goes when no place is named for it: `.looplab/`, in the working folder. */

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isFolder, namesIn, OWNER_ONLY, withFile, writeWhole } from '../common/files.ts';
import type { Gradebook } from '../grading/gradebook.ts';
import { recordText } from './json.ts';

const FOLDER = '.looplab';
/** Only a record with overrides or amendments has anything for a later run to keep. */
const AMENDED = '-amended.json';

export function saveLooseRecord(book: Gradebook): string {
  const { assignment, stated, overrides } = book.grading;
  const isAmended = overrides.length > 0 || JSON.stringify(assignment) !== JSON.stringify(stated);
  const pieces = [...recordText(book)];
  const hash = pieces.reduce((sum, piece) => sum.update(piece), createHash('sha256')).digest('hex');
  const path = join(FOLDER, `record-${hash.slice(0, 8)}${isAmended ? AMENDED : '.json'}`);
  withFile('write', FOLDER, () => mkdirSync(FOLDER, { recursive: true, mode: 0o700 }));
  const ignore = join(FOLDER, '.gitignore');
  if (!existsSync(ignore)) writeWhole(ignore, '*\n');
  writeWhole(path, pieces, { mode: OWNER_ONLY });
  return path;
}

/** Newest first. */
export function looseRecords({ onlyAmended }: { onlyAmended: boolean }): string[] {
  return (isFolder(FOLDER) ? namesIn(FOLDER) : [])
    .filter((name) => name.endsWith(onlyAmended ? AMENDED : '.json'))
    .map((name) => join(FOLDER, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
}
