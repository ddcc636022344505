import type { ExerciseData } from '../../../grader/briefs/brief.ts';
import { setupOf } from '../../../grader/briefs/setup.ts';
import { nearestMajor } from '../../../loop/core/profile/versions.ts';
import type { Program } from '../../../loop/core/program.ts';
import { draftNote } from '../../drafts/markup.ts';
import { codeEditor, listing, otherFiles } from '../../editor/markup.ts';
import { type SandboxPage, sandbox } from '../../sandbox/markup/sandbox.ts';
import { type Html, html } from '../../shared/html.ts';
import { answerForm } from '../predict/markup.ts';
import { scheduleBoard } from '../schedule/markup.ts';

/** With no task, it is a prediction. */
interface BenchView extends Pick<ExerciseData, 'task' | 'program' | 'moduleKind' | 'node'> {
  readonly isHomework?: boolean;
  /** The buttons after Check and Stop. */
  readonly actions: Html;
  readonly footer?: Html;
}

/** Where an answer is made and checked. */
export function bench(view: BenchView): Html {
  const { task, program, moduleKind, node, isHomework, actions, footer } = view;
  const isCode = task !== undefined && 'starter' in task;
  const kind = moduleKind === 'module' ? 'ES module' : 'CommonJS';
  return html`
    <div class="bench ll-panel not-content" aria-busy="true" data-pagefind-ignore>
      <div class="${!isCode && 'halves'}">
        <div>
          <div class="file-bar ll-row ll-small">
            <span>${program.filename}</span>
            <span class="ll-badge">Node ${node}</span>
            ${moduleKind && html`<span class="ll-badge">${kind}</span>`}
          </div>
          ${isCode ? codeEditor(program.source, 'Your code') : listing(program)}
          ${otherFiles(program.project)}
        </div>
        ${task?.kind === 'schedule' ? scheduleBoard(task.goal) : !isCode && answerForm({ hasTiles: !isHomework })}
      </div>
      ${draftNote}
      <div class="check-bar">
        <div class="ll-row">
          <button type="button" class="ll-button primary check">${isHomework && !task ? 'Save' : 'Check'}</button>
          <button type="button" class="ll-button stop" hidden>Stop</button>
          ${actions}
        </div>
        <div class="marking" role="status" aria-label="Verdict"></div>
      </div>
      ${footer}
    </div>`;
}

export function stepThroughSection(
  { source, filename }: Program,
  node: number,
  page: SandboxPage,
): Html {
  const setup = setupOf({ source, filename }, nearestMajor(node));
  return html`
    <section class="step-through" hidden tabindex="-1" aria-labelledby="step-title" data-pagefind-ignore>
      <h2 id="step-title">Step through it</h2>
      ${sandbox({ setup, name: 'step-through' }, page)}
    </section>`;
}
