/** The right and wrong answers that prove a harness. Only the author's checks read them. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { MEBIBYTE, readText } from '../common/files.ts';
import { InputError } from '../common/input-error.ts';
import { readYaml } from '../course/manifest.ts';
import { loadSolution } from '../course/task-file.ts';
import { normaliseAnswer } from '../marking/code/normalise-answer.ts';

const SAMPLES_NAME = 'samples.yaml';
const SAMPLES_VERSION = 1;

/** How many it takes to trust a harness. */
export const ENOUGH_SAMPLES = { right: 3, wrong: 5 } as const;

export interface SampleAnswer {
  readonly name: string;
  readonly isRight: boolean;
  readonly text: string;
}

const sampleSchema = z
  .strictObject({
    name: z.string(),
    code: z.string().optional(),
    file: z.string().optional(),
    edit: z.array(z.tuple([z.string(), z.string()])).optional(),
  })
  .refine(({ code, file, edit }) => code ?? file ?? edit, 'needs code, file or edit')
  .refine(({ code, file }) => !(code && file), 'cannot have both code and file');

const schema = z.strictObject({
  version: z.literal(SAMPLES_VERSION),
  right: z.array(sampleSchema).default([]),
  wrong: z.array(sampleSchema).default([]),
});

export function hasEnoughSamples(folder: string): boolean {
  const samples = loadSamples(folder);
  const right = samples.filter(({ isRight }) => isRight).length;
  return right >= ENOUGH_SAMPLES.right && samples.length - right >= ENOUGH_SAMPLES.wrong;
}

/** An exercise need not have any. */
export function loadSamples(folder: string): SampleAnswer[] {
  const path = join(folder, SAMPLES_NAME);
  if (!existsSync(path)) return [];
  const { right, wrong } = readYaml(path, {
    name: 'sample answers',
    version: SAMPLES_VERSION,
    schema,
  });

  function textOf({ name, code, file, edit = [] }: z.infer<typeof sampleSchema>): string {
    const base = code ?? (file ? readText(join(folder, file), MEBIBYTE) : loadSolution(folder));
    return edit.reduce((text, [from, to]) => {
      const parts = text.split(from);
      if (parts.length === 2) return parts.join(to);
      throw new InputError(
        `In ${path}, "${name}" edits ${JSON.stringify(from)}, which occurs ${parts.length - 1} times. Quote text that occurs once.`,
      );
    }, normaliseAnswer(base));
  }
  return [
    ...right.map((sample) => ({ name: sample.name, isRight: true, text: textOf(sample) })),
    ...wrong.map((sample) => ({ name: sample.name, isRight: false, text: textOf(sample) })),
  ];
}
