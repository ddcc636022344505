import { realpathSync, watch as watchFolder } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import pLimit from 'p-limit';
import { paragraphs } from '../../common/terminal-text.ts';
import { loadCourse } from '../../course/course.ts';
import { type EvidenceOptions, evidenceSource } from '../../evidence/exercise-evidence.ts';
import { OWN_HOMEWORK, readKit } from '../../publish/workbook/homework-kit.ts';
import { homeworkPage, selfStudyPage } from '../../publish/workbook/pages.ts';
import { Tutor } from '../../publish/workbook/tutor.ts';
import { Workbook } from '../../publish/workbook/workbook.ts';
import { addEvidenceOptions } from '../shared/evidence-options.ts';
import { exercisesOption } from '../shared/options.ts';
import { note, print } from '../shared/output.ts';

export default function define(command: Command): void {
  command
    .argument('[dir]', 'a folder made by "looplab init"', OWN_HOMEWORK ?? '.')
    .addOption(exercisesOption())
    .option('--once', 'list how each answer stands, and exit');
  addEvidenceOptions(command).action(watch);
}

interface WatchOptions extends EvidenceOptions {
  readonly exercises?: string;
  readonly once?: boolean;
}

/** An editor saves in several steps, and the file may be empty or absent between them. */
const SETTLE_MS = 100;

async function watch(folder: string, options: WatchOptions): Promise<void> {
  const homework = options.exercises === undefined ? readKit(folder) : undefined;
  const pages =
    homework?.map((one) => homeworkPage(one, folder)) ??
    loadCourse(options.exercises).exercises.map((one) => selfStudyPage(one, folder));
  const workbook = new Workbook(folder, pages, evidenceSource(options, note));
  await Promise.all(workbook.pages.map((page) => workbook.refresh(page)));
  const tutor = new Tutor(workbook);
  if (options.once) return say(tutor.report());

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

function say(texts: readonly string[]): void {
  print(`\n${paragraphs(...texts)}`);
}
