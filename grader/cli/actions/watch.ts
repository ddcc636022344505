import { realpathSync, watch as watchFolder } from 'node:fs';
import { createInterface } from 'node:readline';
import pLimit from 'p-limit';
import { loadCourse } from '../../course/course.ts';
import { type EvidenceOptions, evidenceSource } from '../../evidence/exercise-evidence.ts';
import { pagesOf } from '../../publish/workbook/pages.ts';
import { Tutor } from '../../publish/workbook/tutor.ts';
import { Workbook } from '../../publish/workbook/workbook.ts';
import { note, print } from '../output.ts';

export interface WatchOptions extends EvidenceOptions {
  readonly exercises?: string;
  readonly once?: boolean;
}

/** An editor saves in several steps, and the file may be empty or absent between them. */
const SETTLE_MS = 100;

export async function watch(folder: string, options: WatchOptions): Promise<void> {
  const pages = pagesOf(loadCourse(options.exercises));
  const workbook = new Workbook(folder, pages, evidenceSource(options, note));
  await Promise.all(workbook.pages.map((page) => workbook.refresh(page)));
  const tutor = new Tutor(workbook);
  if (options.once) return say(tutor.list());

  const inTurn = pLimit(1);
  const markChanges = async () => {
    for (const page of workbook.pages) if (await workbook.refresh(page)) say(tutor.saved(page));
  };
  const settled = setTimeout(inTurn, SETTLE_MS, markChanges);
  // Windows' watcher needs the long form of the path.
  const watcher = watchFolder(realpathSync.native(folder), () => settled.refresh());
  watcher.on('error', (error) => note(`${folder} can no longer be watched: ${error.message}`));
  say(tutor.show());

  // Without a keyboard, the watcher carries on until the process is interrupted.
  for await (const line of createInterface({ input: process.stdin })) {
    if (/^q(uit)?$/i.test(line.trim())) {
      watcher.close();
      clearTimeout(settled);
      return void process.stdin.destroy();
    }
    await inTurn(() => say(tutor.respond(line)));
  }
}

function say(paragraphs: readonly string[]): void {
  print(`\n${paragraphs.filter(Boolean).join('\n\n')}`);
}
