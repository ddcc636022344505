import { PANELS, type SandboxView } from '../../../grader/briefs/sandbox-data.ts';
import type { Setup } from '../../../grader/briefs/setup.ts';
import { ownFiles } from '../../../loop/core/project.ts';
import { draftNote, savedVersions } from '../../drafts/markup.ts';
import { codeEditor } from '../../editor/markup.ts';
import { workbench } from '../../runner/webcontainer/markup.ts';
import { attrs, type Html, html } from '../../shared/html.ts';
import { PLAIN_TEXT } from '../../shared/plain-text.ts';
import { fingerprint } from '../../storage/fingerprint.ts';
import { actionButton } from './icon.ts';
import { theatre } from './theatre.ts';
import { toolbar } from './toolbar.ts';

/** The page that a sandbox is on. */
export interface SandboxPage {
  readonly path: string;
  /** Given where WebContainer is offered. `runner` is where Run runs the loop at first. */
  readonly container?: { readonly runner: 'worker' | 'webcontainer'; readonly key?: string };
}

const explore = (hasMorePanels: boolean): Html => html`
  <div class="explore ll-row">
    ${actionButton('orders', 'Can this print something else?', { 'aria-expanded': 'false' })}
    ${actionButton('predict', 'Predict first', { 'aria-expanded': 'false' })}
    ${hasMorePanels && actionButton('panels', 'All panels', { 'aria-pressed': 'false' })}
  </div>
  <div class="drawer ll-stack orders" role="group" aria-label="Possible orders" hidden></div>
  <div class="drawer ll-stack predict" role="group" aria-label="Quiz" hidden>
    <p>
      What will it print on standard output? Write one line for each printed line, and leave out
      errors and all else that goes to stderr. If several orders are possible, give at least two,
      with a line of <code>---</code> between them.
    </p>
    <textarea class="ll-field" name="prediction" aria-label="Your prediction" rows="5" maxlength="20000"${attrs(PLAIN_TEXT)}></textarea>
    <div class="ll-row">
      <button type="button" class="ll-button primary" data-action="mark">Mark my prediction</button>
      <span class="source">Marked by our loop, not by real Node.</span>
    </div>
    <div class="verdict" role="status"></div>
  </div>`;

/** `FileTabs` adds the other files' tabs. */
const fileBar = ({ filename, project }: Setup, isAlwaysShown = false): Html => html`
  <div class="files ll-row" role="group" aria-label="Files"${attrs({ hidden: !isAlwaysShown && ownFiles(project).length === 0 })}>
    <div class="tabs"><button type="button" class="ll-button quiet" aria-pressed="true">${filename}</button></div>
    <button type="button" class="ll-button quiet add">Add a file</button>
    <button type="button" class="ll-button quiet remove" hidden>Remove this file</button>
    <button type="button" class="ll-button quiet restore" hidden></button>
    <form class="ll-row" hidden>
      <input class="ll-field" aria-label="File name" placeholder="store.js" maxlength="100" required${attrs(PLAIN_TEXT)}>
      <button class="ll-button">Add</button>
    </form>
  </div>`;

export function sandbox(view: SandboxView, { path, container }: SandboxPage): Html {
  const { setup, panels = PANELS, name = fingerprint(setup.source), playground } = view;
  const data = attrs({
    'data-setup': JSON.stringify({ ...setup, source: undefined }),
    // Stays the same when a lesson's sandboxes are moved about, or a program's file is rewritten.
    'data-place': `sandbox ${path} ${name}`,
    'data-runner': container?.runner,
    'data-key': container?.key,
    'data-playground': playground,
  });
  return html`
    <loop-sandbox class="not-content ll-panel" role="group" aria-label="Sandbox" data-pagefind-ignore${data}>
      ${toolbar(setup, container?.runner)}
      ${draftNote}
      <div class="notice" role="status"></div>
      ${fileBar(setup, playground)}
      ${theatre({
        code: codeEditor(setup.source),
        panels,
        poolSize: setup.poolSize,
        invitation: 'Press Run, then step through what Node does.',
      })}
      ${explore(panels.length < PANELS.length)}
      ${savedVersions}
      ${container && html`<template class="workbench">${workbench()}</template>`}
    </loop-sandbox>`;
}
