import { existsSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import * as z from 'zod';
import { ANSWERS_VERSION, type CheckUpAnswer } from '../../check-up/answer.ts';
import { readJson, writeWhole } from '../../common/files.ts';
import { parseVersioned } from '../../common/versioned.ts';

const FORMAT = 'looplab-check-up';

const schema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(ANSWERS_VERSION),
  answers: z.array(
    z.object({ puzzle: z.string(), orders: z.array(z.string()), recheck: z.string().nullable() }),
  ),
});

export const defaultStatePath = (): string =>
  join(envPaths('looplab', { suffix: '' }).data, 'check-up.json');

export function readAnswers(path: string): CheckUpAnswer[] {
  if (!existsSync(path)) return [];
  const format = { name: "a looplab check-up's state", version: ANSWERS_VERSION, schema };
  return parseVersioned(readJson(path), path, format).answers;
}

/** Returns the answers before it. They are read again, since another terminal may have added some. */
export function addAnswer(path: string, answer: CheckUpAnswer): CheckUpAnswer[] {
  const before = readAnswers(path);
  const state = { format: FORMAT, version: ANSWERS_VERSION, answers: [...before, answer] };
  writeWhole(path, `${JSON.stringify(state, null, 2)}\n`);
  return before;
}
