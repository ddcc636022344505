import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import type { ModuleKind, Program } from '../../loop/core/program.ts';
import type { Settings } from '../../loop/core/run.ts';
import { MEBIBYTE, readJson, readText } from '../common/files.ts';
import { InputError } from '../common/input-error.ts';

/** A program, with the files and the pool that its exercise's task sets for it. */
export interface SetProgram extends Program {
  readonly setting?: Pick<Settings, 'files' | 'poolSize'>;
}

const EXTENSION = /\.[cm]?[jt]s$/i;

export const isProgramName = (name: string): boolean =>
  EXTENSION.test(name) && !/\.d\.[cm]?ts$/i.test(name);

export function readProgram(path: string): Program {
  const source = readText(path, MEBIBYTE);
  if (!isProgramName(path)) {
    throw new InputError(`${path} is not a program. Name a .js, .cjs, .mjs or .ts file.`);
  }
  const filename = basename(path).replace(EXTENSION, (extension) => extension.toLowerCase());
  const packageType = /\.[jt]s$/.test(filename) ? packageTypeIn(dirname(resolve(path))) : undefined;
  return { source, filename, ...(packageType && { packageType }) };
}

/** As in Node, the nearest `package.json` decides, even when it names no type. */
function packageTypeIn(folder: string): ModuleKind | undefined {
  if (basename(folder) === 'node_modules') return undefined;
  const path = join(folder, 'package.json');
  if (!existsSync(path)) {
    return dirname(folder) === folder ? undefined : packageTypeIn(dirname(folder));
  }
  const type = (readJson(path) as { type?: unknown } | null)?.type;
  return type === 'module' || type === 'commonjs' ? type : undefined;
}

export const hasTypes = ({ filename }: Program): boolean => filename.endsWith('ts');

/** Covers all that decides how a program runs, and neither its name nor its line ends. */
export function programHash({ source, filename, packageType, setting }: SetProgram): string {
  return createHash('sha256')
    .update(`${extname(filename)} ${packageType ?? ''}\n${source.replaceAll('\r\n', '\n')}`)
    .update(setting ? `\0${JSON.stringify([setting.files, setting.poolSize])}` : '')
    .digest('hex');
}
