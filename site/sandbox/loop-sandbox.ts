import '../editor/code-editor.ts';
import { Drafts } from '../drafts/drafts.ts';
import type { Controller, Replay, SandboxAction } from './controller.ts';
import { keptText } from './resume-store.ts';
import { SetupForm, workOf } from './setup-form.ts';

/** A small shell, which keeps the reader's edits and loads the rest when it is first needed. */
export class LoopSandbox extends HTMLElement {
  readonly form: SetupForm;
  readonly drafts: Drafts;
  private loading: Promise<Controller> | undefined;

  constructor() {
    super();
    // A sandbox that is added by script wakes before the editor inside it.
    for (const child of this.children) customElements.upgrade(child);
    this.form = new SetupForm(this);
    const isPlayground = 'playground' in this.dataset;
    const { place = '' } = this.dataset;
    const subject = { place, original: workOf(this.form.builtIn), takesAnyOrigin: isPlayground };
    this.drafts = new Drafts(this, this.form, subject, {
      whenEdited: 'This is your edited version. Reset brings back the original.',
      // A sandbox that starts hidden is handed one program after another.
      hasOneOriginal: !isPlayground && !this.closest('[hidden]'),
      // So a draft can still be reached when its lesson has lost that sandbox.
      ...(isPlayground && { isListed: (other) => other.startsWith('sandbox ') }),
    });
    if (!isPlayground || !location.hash.includes('=')) this.drafts.resume();
    for (const type of ['edit', 'input']) this.addEventListener(type, () => this.drafts.save());

    this.addEventListener('click', ({ target }) => {
      const action = (target as Element).closest<HTMLElement>('[data-action]')?.dataset.action;
      if (action) void this.act(action as SandboxAction);
    });
    this.addEventListener('commit', () => this.act('run'));
    if (isPlayground || keptText) void this.act('open');
  }

  /** Shows a run that another part of the page hands over. */
  async replay(run: Replay): Promise<void> {
    await (await this.controller()).replay(run);
  }

  controller(): Promise<Controller> {
    this.loading ??= import('./controller.ts').then(({ Controller }) => new Controller(this));
    return this.loading;
  }

  async act(action: SandboxAction): Promise<void> {
    const controller = await this.controller().catch(() => undefined);
    if (controller) return controller.act(action);
    this.loading = undefined;
    this.querySelector('.notice')?.replaceChildren(
      'The sandbox could not be loaded. Check your connection, copy your code, and reload the page.',
    );
  }
}

customElements.define('loop-sandbox', LoopSandbox);
