import { find } from '../dom.ts';
import { type CallLoop, callLoop } from '../walled/call-loop.ts';
import { button, messageOf, type Notices } from './notices.ts';
import { canIsolateByReloading, reloadAndResume } from './resume.ts';

/** Where one sandbox runs the loop: in the walled worker, or in the page's WebContainer. */
export class Runtime {
  private readonly root: HTMLElement;
  private readonly notices: Notices;
  private readonly toggle: HTMLElement;

  constructor(root: HTMLElement, notices: Notices) {
    this.root = root;
    this.notices = notices;
    this.toggle = find(root, '[data-action=container]');
  }

  get inContainer(): boolean {
    return this.toggle.ariaPressed === 'true';
  }

  set inContainer(wanted: boolean) {
    this.toggle.ariaPressed = String(wanted);
    this.root.classList.toggle('contained', wanted);
  }

  /** Boots WebContainer if that is wanted. If it fails, says why and gives the worker instead. */
  async connect(signal: AbortSignal): Promise<CallLoop> {
    if (!this.inContainer) return callLoop;
    try {
      const { openWorkbench } = await import('../webcontainer/workbench.ts');
      return await openWorkbench(this.root, (text) => this.notices.status(text), signal);
    } catch (error) {
      signal.throwIfAborted();
      this.inContainer = false;
      const text = `WebContainer could not start. ${messageOf(error)} Your code is intact, and runs in the built-in worker instead.`;
      const reload = button('Reload and try again', () => reloadAndResume(this.root));
      this.notices.say('warn', text, ...((await canIsolateByReloading()) ? [reload] : []));
      return callLoop;
    }
  }
}
