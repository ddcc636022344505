// Runs a program on the loop in this folder: npm start main.js
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { simulate } from '../../../../loop/index.ts';

const [path] = process.argv.slice(2);
if (!path) {
  console.error('Name a program, as in: npm start main.js');
  process.exit(2);
}

const result = simulate({ source: readFileSync(path, 'utf8'), filename: basename(path) });
process.stdout.write(result.stdout);
process.stderr.write(result.stderr);
if (result.stop) console.error(result.stop.message);
process.exitCode = result.exitCode ?? 2;
