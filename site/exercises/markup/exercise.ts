import type { ExerciseData, ExerciseKey } from '../../../grader/briefs/brief.ts';
import { KIND_WORDS, MARKED_WITHOUT_RUNS } from '../../../grader/briefs/kinds.ts';
import { recordingsIn, sumOrders } from '../../../grader/marking/evidence.ts';
import { listing } from '../../editor/markup.ts';
import { realOrders } from '../../evidence/markup/orders.ts';
import { runsBadge, runsGrid } from '../../evidence/markup/runs.ts';
import { storageWarning } from '../../progress/markup.ts';
import type { SandboxPage } from '../../sandbox/markup/sandbox.ts';
import { attrs, dataScript, Html, html } from '../../shared/html.ts';
import { bench, stepThroughSection } from './bench.ts';
import { kindAndDifficulty } from './list.ts';

const prose = (trusted: string): Html => html`<div class="prose">${new Html(trusted)}</div>`;

const actions = html`
  <button type="button" class="ll-button continue" hidden>Start from my last answer</button>
  <button type="button" class="ll-button quiet start-over">Start over</button>`;

function oneSolution(solution: NonNullable<ExerciseKey['solution']>): Html {
  const shown =
    typeof solution === 'string'
      ? html`<div class="ll-panel not-content">${listing({ source: solution })}</div>`
      : html`<ol></ol>${dataScript('solution', solution)}`;
  return html`<details class="solution"><summary>One solution</summary>${shown}</details>`;
}

function help({ kind, node }: ExerciseData, key: ExerciseKey): Html {
  const { hintsHtml: hints, solution } = key;
  const recorded = (kind === 'predict' || kind === 'schedule' ? key.evidence : []).map(
    (runs) => html`
      <div class="recorded ll-stack not-content">
        <p class="ll-label">Real Node ${node} printed</p>
        ${realOrders(sumOrders(recordingsIn(runs, { major: node })))}
        ${runsBadge(runs)}
      </div>`,
  );
  return html`
    <div class="help" data-pagefind-ignore>
      ${hints.map(
        (hint, index) => html`
          <div class="hint ll-note" hidden tabindex="-1">
            <span class="ll-label">Hint ${index + 1} of ${hints.length}</span>
            ${prose(hint)}
          </div>`,
      )}
      <div class="ll-row not-content">
        ${hints.length > 0 && html`<button type="button" class="ll-button next-hint">Show a hint</button>`}
        <button type="button" class="ll-button quiet explain">Show the answer and why</button>
      </div>
      <section class="worked" hidden tabindex="-1" aria-labelledby="worked-title">
        <h2 id="worked-title">Worked explanation</h2>
        ${prose(key.explanationHtml)}
        ${solution !== undefined && oneSolution(solution)}
        ${recorded}
      </section>
    </div>`;
}

function howItIsMarked({ kind, key }: ExerciseData): Html {
  const { evidence = [] } = key ?? {};
  const marked = evidence.length > 0 ? KIND_WORDS[kind].marked : MARKED_WITHOUT_RUNS;
  const handedIn =
    'Your answer is saved as you work, and marked after you hand it in. To hand in, export your answers from the progress page.';
  return html`
    <section class="how-marked" data-pagefind-ignore>
      <h2>How it is marked</h2>
      <div class="prose"><p>${key ? marked : handedIn}</p></div>
      ${evidence.length > 0 && html`<div class="not-content">${runsGrid(evidence, { counts: kind !== 'predict' })}</div>`}
    </section>`;
}

export function exercise(data: ExerciseData, page: SandboxPage): Html {
  const { id, task, key, program, node, previous, lesson, onward, embed } = data;
  const isHomework = !key;
  return html`
    <loop-exercise class="exercise"${attrs({ 'data-homework': isHomework })}>
      <p class="facts ll-row not-content" data-exercise="${id}" data-pagefind-ignore>
        ${kindAndDifficulty(data)}
        ${lesson && html`<span>From <a href="${lesson.href}">${lesson.title}</a></span>`}
        <span class="ll-badge standing"></span>
      </p>
      ${prose(data.promptHtml)}
      ${bench({ ...data, isHomework, actions })}
      ${key && help(data, key)}
      ${task && stepThroughSection(program, node, page)}
      <details class="earlier" hidden data-pagefind-ignore>
        <summary>Your earlier answers</summary>
        <ul class="not-content"></ul>
      </details>
      ${howItIsMarked(data)}
      ${embed && html`<details class="share" data-pagefind-ignore><summary>Share: embed this exercise in a page</summary></details>`}
      <template class="onward">${onward && html`<a class="ll-button primary" href="${onward.href}">${onward.title}</a>`}</template>
      ${dataScript('brief', { id, task, previous, embed })}
      ${storageWarning}
    </loop-exercise>`;
}
