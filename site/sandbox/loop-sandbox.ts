import type { Controller, Replay, SandboxAction } from './controller.ts';
import { keptText } from './resume-store.ts';

/** A small shell, which loads the rest of the sandbox when the reader first uses it. */
export class LoopSandbox extends HTMLElement {
  private loading: Promise<Controller> | undefined;

  constructor() {
    super();
    this.addEventListener('click', ({ target }) => {
      const action = (target as Element).closest<HTMLElement>('[data-action]')?.dataset.action;
      if (action) void this.act(action as SandboxAction);
      // At the foot of the window, the step controls would cover the code and its output.
      if (action === 'run') this.scrollIntoView({ block: 'nearest' });
    });
    this.addEventListener('commit', () => this.act('run'));
    if ('playground' in this.dataset || keptText) void this.act('open');
  }

  /** Shows a run that another part of the page hands over, or else one of its own program. */
  async replay(run?: Replay): Promise<void> {
    await (await this.controller()).replay(run);
  }

  controller(): Promise<Controller> {
    this.loading ??= import('./controller.ts').then(({ Controller }) => new Controller(this));
    return this.loading;
  }

  private async act(action: SandboxAction): Promise<void> {
    const controller = await this.controller().catch(() => undefined);
    if (controller) return controller.act(action);
    this.loading = undefined;
    this.querySelector('.notice')?.replaceChildren(
      'The sandbox could not be loaded. Check your connection, copy your code, and reload the page.',
    );
  }
}

customElements.define('loop-sandbox', LoopSandbox);
