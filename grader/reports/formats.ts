/** The forms that a gradebook can take. This file loads nothing, so the command line can list them. */

export const FORMATS = [
  'table',
  'json',
  'csv',
  'canvas',
  'moodle',
  'html',
  'junit',
  'markdown',
  'gradescope',
] as const;
export type Format = (typeof FORMATS)[number];

/** Those that a results folder holds. */
export const FILE_NAMES = {
  csv: 'gradebook.csv',
  canvas: 'canvas.csv',
  moodle: 'moodle.csv',
  html: 'report.html',
  json: 'results.json',
  junit: 'junit.xml',
} as const;

export const BY_EXTENSION: Readonly<Record<string, Format>> = {
  '.csv': 'csv',
  '.html': 'html',
  '.json': 'json',
  '.xml': 'junit',
  '.txt': 'table',
};
