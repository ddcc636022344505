import type { Brief } from '../marking/brief.ts';
import { watchProgress } from '../progress/progress.ts';
import { keepRating } from '../progress/ratings.ts';
import { button, callout, element, embeddedData, find } from '../shared/dom.ts';
import { onCheck } from './check-bar.ts';
import type { PreviousPart } from './code/last-answer.ts';
import { showEarlierAnswers } from './earlier-answers.ts';
import { offerHelp } from './help.ts';
import { Notebook } from './notebook.ts';
import { stepThrough } from './step-through.ts';
import { verdictNote } from './verdict.ts';
import { announceEdit, type ShownMark, type Workspace } from './workspace/workspace.ts';

const { id, task, previous } = embeddedData<Brief & { previous?: PreviousPart }>('brief');
const page = find(document, '.exercise');
const bench = find(page, '.bench');

async function openWorkspace(): Promise<Workspace> {
  if (task.kind === 'predict')
    return (await import('./predict/workspace.ts')).predictionWorkspace(bench, task);
  if (task.kind === 'schedule')
    return new (await import('./schedule/board.ts')).ScheduleBoard(bench, task);
  return (await import('./code/workspace.ts')).codeWorkspace(bench, task);
}

function replayButton(answer: string, mark: ShownMark): HTMLElement | false {
  if (task.kind === 'schedule') {
    const { program, settings } = task;
    return button('Step through this run', () =>
      stepThrough({ program, settings, schedule: JSON.parse(answer) }),
    );
  }
  if (task.kind === 'predict') return false;
  const replay = 'failure' in mark && mark.failure?.replay;
  if (replay) return button('Replay the run that fails', () => stepThrough(replay));
  const stepThroughCase = async (): Promise<void> =>
    stepThrough((await import('./code/first-case.ts')).inFirstCase(task, answer));
  return mark.verdict === 'correct' && button('Step through a case', stepThroughCase);
}

offerHelp(page, id, { withSandbox: !('starter' in task) });
const workspace = await openWorkspace();
const notebook = new Notebook(id, workspace);
bench.addEventListener('edit', () => notebook.edited());

onCheck(bench, async (signal) => {
  const answer = workspace.value;
  notebook.save();
  const mark = await workspace.mark(answer, signal);
  if (mark.verdict !== 'missing') notebook.keepAttempt(answer, mark);
  if (mark.verdict !== 'unmarked') void keepRating({ id, task }, answer, mark.score);
  const onward = find<HTMLTemplateElement>(page, 'template.onward').content.cloneNode(true);
  return verdictNote(mark, mark.verdict === 'correct' && onward, replayButton(answer, mark));
});

function turnTo(text: string): void {
  notebook.turnTo(text);
  announceEdit(bench);
}
find(bench, '.start-over').addEventListener('click', () => turnTo(workspace.starter));
if (previous) {
  const { offerLastAnswer } = await import('./code/last-answer.ts');
  offerLastAnswer(find(bench, '.continue'), previous, workspace.starter, turnTo);
}
watchProgress(() => {
  const newer = notebook.newer();
  const text = element('span', {}, 'A newer answer is saved in this browser.');
  const show = newer && button('Show it', () => turnTo(newer.text));
  find(bench, '.draft-note').replaceChildren(show ? callout('warn', text, show) : '');
});
watchProgress(() => showEarlierAnswers(find(page, '.earlier'), id, workspace, turnTo));
bench.ariaBusy = 'false';
