import { dirname, join } from 'node:path';
import type { RecordedRun } from '../../../loop/core/recorded-run.ts';
import type { TraceData } from '../../briefs/brief.ts';
import { realRunData } from '../../briefs/real-run.ts';
import { readText, writeWhole } from '../../common/files.ts';
import { refuseToReplace } from '../../common/own-files.ts';
import { RUN_SUFFIX, runFileText } from '../../evidence/run-file.ts';
import { Markup, markup } from '../../reports/markup.ts';
import type { RunSubject } from '../../runs/program-runner.ts';
import { PLAYER_FOLDER, playerElement, shell } from './shell.ts';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

/** Writes a lesson's run file if `out` is named as one, and otherwise a page. */
export function writeRun(out: string, run: RecordedRun, { path, program }: RunSubject): void {
  const { files = {}, binaries = {} } = program.project ?? {};
  const inputs = Object.keys({ ...files, ...binaries }).map((name) => join(dirname(path), name));
  refuseToReplace(out, [path, ...inputs]);
  const isPage = !out.endsWith(RUN_SUFFIX);
  writeWhole(out, isPage ? tracePage(run.filename, realRunData(run)) : runFileText(run, program));
}

/** A trace in the visualiser, as one file that fetches nothing. */
export function tracePage(title: string, data: TraceData): string {
  const inlined = (name: string) => new Markup(readText(join(PLAYER_FOLDER, name)));
  const head = markup`<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<style>${inlined('player.css')}</style>
<script>${inlined('trace.js')}</script>`;
  return shell(title, head, markup`<main><h1>${title}</h1>${playerElement('trace', data)}</main>`);
}
