import '../progress/loop-storage-warning.ts';
import '../sandbox/loop-sandbox.ts';
import type { ExerciseData } from '../../grader/briefs/brief.ts';
import type { TaskMark } from '../../grader/marking/code/task-mark.ts';
import { watchProgress } from '../progress/progress.ts';
import { keepRating } from '../progress/ratings.ts';
import { showStandings } from '../progress/show-standings.ts';
import { button, callout, element, embeddedData, find } from '../shared/dom.ts';
import { onCheck } from './check-bar.ts';
import { showEarlierAnswers } from './earlier-answers.ts';
import { offerHelp } from './help.ts';
import { Notebook } from './notebook.ts';
import { offerEmbeds } from './share.ts';
import { stepThrough } from './step-through.ts';
import { tryoutNote, verdictNote } from './verdict.ts';
import { announceEdit, type Workspace } from './workspace/workspace.ts';

/** One exercise, of any kind. */
class LoopExercise extends HTMLElement {
  private readonly brief = embeddedData<Pick<ExerciseData, 'id' | 'task' | 'previous' | 'embed'>>(
    'brief',
    this,
  );
  private readonly bench = find(this, '.bench');

  constructor() {
    super();
    void this.open().catch((error: Error) => {
      const text = `The exercise could not be loaded: ${error.message} Check your connection, and reload the page.`;
      find(this.bench, '.marking').replaceChildren(callout('bad', text));
    });
  }

  private async open(): Promise<void> {
    const { bench } = this;
    const { id, task, previous } = this.brief;
    const isHomework = 'homework' in this.dataset;
    showStandings(this);
    if (this.brief.embed) offerEmbeds(find(this, 'details.share'), this.brief.embed);
    if (!isHomework) offerHelp(this, id, { withSandbox: !(task && 'starter' in task) });
    const workspace = await this.openWorkspace();
    const notebook = new Notebook(id, workspace);
    bench.addEventListener('edit', () => notebook.edited());

    onCheck(bench, (signal) => {
      notebook.save();
      return isHomework ? this.tryOut(workspace, signal) : this.mark(workspace, notebook, signal);
    });

    const turnTo = (text: string): void => {
      notebook.turnTo(text);
      announceEdit(bench);
    };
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
    watchProgress(() => showEarlierAnswers(this, id, workspace, turnTo));
    bench.ariaBusy = 'false';
  }

  private async openWorkspace(): Promise<Workspace> {
    const { task } = this.brief;
    if (!task || task.kind === 'predict')
      return (await import('./predict/workspace.ts')).predictionWorkspace(this.bench, task);
    if (task.kind === 'schedule')
      return new (await import('./schedule/board.ts')).ScheduleBoard(this.bench, task);
    return (await import('./code/workspace.ts')).codeWorkspace(this.bench, task);
  }

  private async mark(workspace: Workspace, notebook: Notebook, signal: AbortSignal): Promise<Node> {
    const { id, task } = this.brief;
    const answer = workspace.value;
    const mark = await workspace.mark(answer, signal);
    if (mark.verdict !== 'missing') notebook.keepAttempt(answer, mark);
    if (task && mark.verdict !== 'unmarked') void keepRating({ id, task }, answer, mark.score);
    const passes = mark.verdict === 'correct';
    const failure = 'failure' in mark ? mark.failure : undefined;
    return verdictNote(mark, passes && this.onward(), this.replayButton(answer, passes, failure));
  }

  /** Keeps no attempt: an answer that passes the visible cases may not be the learner's best. */
  private async tryOut({ value: answer }: Workspace, signal: AbortSignal): Promise<Node> {
    const { task } = this.brief;
    const { tryOut } = await import('../marking/try-out.ts');
    const tryout = await tryOut(task?.kind === 'predict' ? undefined : task, answer, signal);
    const { outcome, failure } = tryout;
    return tryoutNote(
      tryout,
      (outcome === 'passes' || outcome === 'untried') && this.onward(),
      this.replayButton(answer, outcome === 'passes', failure),
    );
  }

  private onward(): Node {
    return find<HTMLTemplateElement>(this, 'template.onward').content.cloneNode(true);
  }

  private replayButton(answer: string, passes: boolean, failure: TaskMark['failure']) {
    const { task } = this.brief;
    if (!task || task.kind === 'predict') return false;
    if (task.kind === 'schedule') {
      const { program, settings } = task;
      return button('Step through this run', () =>
        stepThrough(this, { program, settings, schedule: JSON.parse(answer) }),
      );
    }
    if (failure)
      return button('Replay the run that fails', () => stepThrough(this, failure.replay));
    const stepThroughCase = async (): Promise<void> =>
      stepThrough(this, (await import('./code/first-case.ts')).inFirstCase(task, answer));
    return passes && button('Step through a case', stepThroughCase);
  }
}

customElements.define('loop-exercise', LoopExercise);
