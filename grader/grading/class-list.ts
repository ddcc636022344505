/** Who is in the class: the roster, with what a Canvas export or an exam adds to it. */

import { resolve } from 'node:path';
import { worksheetColumns } from '../submissions/moodle-worksheet.ts';
import { isCanvasHeader, type Person, readRoster, rosterIn } from '../submissions/roster.ts';
import { requireSheet, type Sheet } from '../submissions/sheet.ts';
import { isEmail, type Sender } from '../submissions/submission.ts';
import { type Encodings, prepareEncodings } from '../submissions/text.ts';
import type { Assignment } from './assignment.ts';
import type { Grading, LmsFiles } from './grading.ts';
import { matchRoster } from './roster-match.ts';

export async function readClassList(
  { roster: rosterPath, canvas: canvasPath, encoding }: Assignment,
  examined: readonly Person[] | undefined,
): Promise<{ people: readonly Person[] | undefined; lms: LmsFiles }> {
  const roster = rosterPath === undefined ? undefined : await readRoster(rosterPath, encoding);
  const named = canvasPath === undefined ? undefined : await readCanvasExport(canvasPath, encoding);
  const sheet = roster?.sheet;
  const lms = {
    canvas: named ?? (sheet && isCanvasHeader(sheet.rows[sheet.header] ?? []) ? sheet : undefined),
    worksheet: sheet && worksheetColumns(sheet) && sheet,
  };
  const own = roster?.people ?? examined;
  const inCanvas = named && rosterIn(named).people;
  return { lms, people: own && inCanvas ? withCanvasIds(own, inCanvas) : (own ?? inCanvas) };
}

/** For a newer export than the one in a record. */
export async function withCanvasExport(grading: Grading, path: string): Promise<Grading> {
  const { assignment, lms } = grading;
  await prepareEncodings(assignment.encoding);
  const canvas = await readCanvasExport(path, assignment.encoding);
  return {
    ...grading,
    assignment: { ...assignment, canvas: resolve(path) },
    lms: { ...lms, canvas },
  };
}

function readCanvasExport(path: string, encodings?: Encodings): Promise<Sheet> {
  const expected =
    'A Canvas export starts with Student, ID and, later, Section. Get it from Grades > Export.';
  return requireSheet(path, (row) => Number(isCanvasHeader(row)), expected, encodings);
}

/** Each person's row in another list, where only they fit it. */
export function pairedWith<Row extends Person>(
  people: readonly Person[],
  rows: readonly Row[],
): ({ row: Row; loose: boolean } | undefined)[] {
  const matches = matchRoster(people.map(asSender), rows).map((match) =>
    match && 'person' in match ? match : undefined,
  );
  const claims = new Map<Row, number[]>();
  for (const match of matches) {
    if (match) claims.set(match.person, [...(claims.get(match.person) ?? []), match.strength]);
  }
  return matches.map((match) => {
    const rivals = match && claims.get(match.person)?.filter((other) => other >= match.strength);
    return match && rivals?.length === 1
      ? { row: match.person, loose: match.loose || Boolean(match.conflict) }
      : undefined;
  });
}

function asSender({ id, name, aliases, canvasId }: Person): Sender {
  const ids = [id, ...aliases].map((value) => ({
    kind: isEmail(value) ? 'email' : 'typed',
    value,
  }));
  const canvas = canvasId === undefined ? [] : [{ kind: 'canvas', value: canvasId, vouched: true }];
  return { student: id, name, ids: [...canvas, ...ids] };
}

function withCanvasIds(people: readonly Person[], inCanvas: readonly Person[]): Person[] {
  const pairs = pairedWith(people, inCanvas);
  return people.map((person, index) => {
    const { row, loose } = pairs[index] ?? {};
    if (!row || loose) return person;
    const ids = new Set([...person.aliases, row.id, ...row.aliases]);
    const aliases = [...ids].filter((id) => id !== person.id);
    return { ...person, name: person.name ?? row.name, canvasId: row.canvasId, aliases };
  });
}
