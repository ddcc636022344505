import type { Schedule } from '../../loop/core/schedule.ts';
import { progress, watchProgress } from '../progress/progress.ts';
import { answersToHandIn } from '../progress/transfer.ts';
import { embeddedData, find } from '../shared/dom.ts';
import { onCheck } from './check-bar.ts';
import { showEarlierAnswers } from './earlier-answers.ts';
import { offerHelp } from './help.ts';
import { Notebook } from './notebook.ts';
import { stepThrough } from './step-through.ts';
import { actionButton, verdictNote } from './verdict.ts';
import type { Brief } from './workspace/brief.ts';
import { type AnyMark, announceEdit, type Workspace } from './workspace/workspace.ts';

const { id, task } = embeddedData<Brief>('brief');
const page = find(document, '.exercise');
const bench = find(page, '.bench');

async function openWorkspace(): Promise<Workspace> {
  if (task.kind === 'predict')
    return (await import('./predict/workspace.ts')).predictionWorkspace(bench, task);
  if (task.kind === 'schedule')
    return new (await import('./schedule/board.ts')).ScheduleBoard(bench, task);
  return (await import('./code/workspace.ts')).codeWorkspace(bench, task);
}

function replayButton(answer: string, mark: AnyMark): HTMLElement | false {
  if (task.kind === 'schedule') {
    const schedule: Schedule = JSON.parse(answer);
    const { program, settings } = task;
    return actionButton('Step through this run', () =>
      stepThrough({ program, settings, schedule }),
    );
  }
  if (task.kind === 'predict') return false;
  const replay = 'failure' in mark && mark.failure?.replay;
  if (replay) return actionButton('Replay the run that fails', () => stepThrough(replay));
  const stepThroughCase = async (): Promise<void> =>
    stepThrough((await import('./code/first-case.ts')).inFirstCase(task, answer));
  return mark.verdict === 'correct' && actionButton('Step through a case', stepThroughCase);
}

function onwardLink({ verdict }: AnyMark): Node | false {
  return (
    verdict === 'correct' &&
    find<HTMLTemplateElement>(page, 'template.onward').content.cloneNode(true)
  );
}

/** Work on a `build` goes on from the answer to the exercise before it. */
function offerLastAnswer(previous: string, turnTo: (text: string) => void): void {
  const button = find(bench, '.continue');
  const last = () => answersToHandIn(progress.entries).get(previous);
  watchProgress(() => {
    button.hidden = last() === undefined;
  });
  button.addEventListener('click', () => turnTo(last()?.text ?? ''));
}

offerHelp(page, id, { withSandbox: !('starter' in task) });
const workspace = await openWorkspace();
const notebook = new Notebook(id, workspace);
bench.addEventListener('edit', () => notebook.edited());

onCheck(bench, async (signal) => {
  const answer = workspace.value;
  notebook.save();
  const mark = await workspace.mark(answer, signal);
  if (mark.verdict !== 'missing') notebook.record(answer, mark);
  return verdictNote(mark, onwardLink(mark), replayButton(answer, mark));
});

function turnTo(text: string): void {
  notebook.turnTo(text);
  announceEdit(bench);
}
find(bench, '.start-over').addEventListener('click', () => turnTo(workspace.starter));
if ('continues' in task && task.continues) offerLastAnswer(task.continues, turnTo);
watchProgress(() => showEarlierAnswers(find(page, '.earlier'), id, workspace, turnTo));
bench.ariaBusy = 'false';
