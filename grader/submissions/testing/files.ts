import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { scratchFolder } from '../../cli/testing/run-cli.ts';
import { ExerciseNames } from '../exercise-names.ts';
import { type ReadOptions, readSubmissions } from '../read-submissions.ts';

type Files = Record<string, string | Uint8Array>;

export const NAMES = new ExerciseNames([
  { id: 'ticks', title: 'Tick against promise', kind: 'predict' },
  { id: 'two-timers', title: 'Which timer wins?', kind: 'predict' },
  { id: 'fix-it', title: 'Mend the cache', kind: 'fix' },
]);

export function zip(files: Files): Uint8Array {
  const bytes = (content: string | Uint8Array) =>
    typeof content === 'string' ? strToU8(content) : content;
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytes(content)])),
  );
}

/** A workbook with shared strings, as Excel writes one. A `Date` is a serial number in a date style. */
export function xlsx(sheets: Record<string, (string | number | Date)[][]>): Uint8Array {
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const related = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const packaged = 'http://schemas.openxmlformats.org/package/2006';
  const strings: string[] = [];
  const cell = (value: string | number | Date, at: string) => {
    if (value instanceof Date)
      return `<c r="${at}" s="1"><v>${+value / 86_400_000 + 25_569}</v></c>`;
    if (typeof value === 'number') return `<c r="${at}"><v>${value}</v></c>`;
    return `<c r="${at}" t="s"><v>${strings.push(value.replaceAll('&', '&amp;').replaceAll('<', '&lt;')) - 1}</v></c>`;
  };
  const names = Object.keys(sheets);
  const parts = Object.values(sheets).map((rows, index) => {
    const data = rows.map(
      (row, r) =>
        `<row r="${r + 1}">${row.map((value, c) => cell(value, String.fromCharCode(65 + c) + (r + 1))).join('')}</row>`,
    );
    return [
      `xl/worksheets/sheet${index + 1}.xml`,
      `<worksheet ${main}><sheetData>${data.join('')}</sheetData></worksheet>`,
    ];
  });
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${related}/${type}" Target="${target}"/>`;
  const links = (...all: string[]) =>
    `<Relationships xmlns="${packaged}/relationships">${all.join('')}</Relationships>`;
  return zip({
    '[Content_Types].xml': `<Types xmlns="${packaged}/content-types"><Default Extension="xml" ContentType="application/xml"/></Types>`,
    '_rels/.rels': links(link('w', 'officeDocument', 'xl/workbook.xml')),
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${related}"><sheets>${names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="r${i}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links(
      ...names.map((_, i) => link(`r${i}`, 'worksheet', `worksheets/sheet${i + 1}.xml`)),
      link('s', 'sharedStrings', 'sharedStrings.xml'),
      link('t', 'styles', 'styles.xml'),
    ),
    'xl/styles.xml': `<styleSheet ${main}><cellXfs count="2"><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>`,
    'xl/sharedStrings.xml': `<sst ${main}>${strings.map((text) => `<si><t xml:space="preserve">${text}</t></si>`).join('')}</sst>`,
    ...Object.fromEntries(parts),
  });
}

/** Saves the files, and reads the first one, or the folder that it is in. */
export async function read(
  files: Files,
  options: Partial<ReadOptions> = {},
  root = scratchFolder(files),
) {
  const first = Object.keys(files)[0]?.split('/')[0] ?? '';
  const intake = await readSubmissions([join(root, first)], {
    names: NAMES,
    columns: new Map(),
    ...options,
  });
  const troubles = intake.submissions.flatMap(({ student, troubles }) =>
    troubles.map((trouble) => ({ ...trouble, student })),
  );
  const problems = [...intake.problems, ...troubles];
  return {
    ...intake,
    problems,
    answers: Object.fromEntries(
      intake.submissions.map(({ student, answers }) => [student, Object.fromEntries(answers)]),
    ),
    causes: problems.map(({ cause }) => cause),
  };
}
