import type { Program } from '../../loop/core/program.ts';
import type { Settings } from '../../loop/core/run.ts';
import type { Schedule } from '../../loop/core/schedule.ts';
import { find } from '../shared/dom.ts';
import '../editor/code-editor.ts';
import type { CodeEditor } from '../editor/code-editor.ts';
import { button } from '../shared/dom.ts';
import { messageOf } from '../shared/words.ts';
import { Drawers } from './explore/drawers.ts';
import { showOrders } from './explore/orders.ts';
import { isOwnLink, keepInAddress, share } from './links.ts';
import { type Setup, setupOf } from './model/setup.ts';
import { RaceNotice } from './race-notice.ts';
import { resumedState } from './resume.ts';
import { SandboxRunner } from './runner.ts';
import { SetupForm } from './setup-form.ts';
import { fromFragment } from './share-link.ts';
import { Notices } from './view/notices.ts';
import { Visualiser } from './view/visualiser.ts';

export type SandboxAction =
  | 'open'
  | 'run'
  | 'stop'
  | 'reset'
  | 'share'
  | 'container'
  | 'orders'
  | 'predict'
  | 'mark'
  | 'panels';

/** A run that another part of the page wants shown. */
export interface Replay {
  readonly program: Program;
  readonly settings?: Settings;
  readonly schedule?: Schedule;
}

/** What the buttons of one sandbox do. */
export class Controller implements Record<SandboxAction, () => unknown> {
  readonly form: SetupForm;
  private readonly root: HTMLElement;
  private readonly notices: Notices;
  private readonly raceNotice: RaceNotice;
  private readonly runner: SandboxRunner;
  private readonly visualiser: Visualiser;
  private readonly drawers: Drawers;
  private readonly optionalPanels: HTMLElement[];
  /** The code came from a link, so it may be a stranger's. */
  private isLinked = false;
  private showsAllPanels = false;

  constructor(root: HTMLElement) {
    const editor = find<CodeEditor>(root, 'code-editor');
    this.root = root;
    this.form = new SetupForm(root, editor);
    this.notices = new Notices(root);
    this.raceNotice = new RaceNotice(root, () => this.attempt(() => this.goToOrders()));
    this.runner = new SandboxRunner(root, this.notices);
    this.visualiser = new Visualiser(root, editor);
    this.drawers = new Drawers(root);
    this.optionalPanels = [...root.querySelectorAll<HTMLElement>('[data-panel][hidden]')];

    editor.addEventListener('edit', () => this.outdate());
    find(root, '.settings').addEventListener('change', () => {
      const isShown = this.visualiser.isCurrent;
      this.outdate();
      if (isShown) void this.act('run');
    });
  }

  act(action: SandboxAction): Promise<void> {
    return this.attempt(() => this[action]());
  }

  open(): void {
    if ('playground' in this.root.dataset) {
      addEventListener('hashchange', () => this.attempt(() => this.openLink()));
      this.openLink();
    }
    const resumed = resumedState(this.root);
    if (!resumed) return;
    this.form.write(resumed.setup);
    if (resumed.asked) void this.attempt(() => this.enterContainer());
  }

  /** Runs in the worker even where WebContainer is the default, which must not boot unasked. */
  replay(given?: Replay): Promise<void> {
    this.runner.inContainer = false;
    if (given) {
      const { program, settings = {} } = given;
      this.runner.given = settings;
      this.form.original = setupOf(program, settings.profile?.major, settings.poolSize);
    }
    this.load(this.form.original);
    return this.attempt(() => this.run(given?.schedule));
  }

  async run(schedule?: Schedule): Promise<void> {
    const setup = this.form.read();
    if ('playground' in this.root.dataset) keepInAddress(setup);
    this.clearRun();
    const result = await this.runner.call('simulate', setup, { trace: true, schedule });
    this.visualiser.load(result, setup.poolSize);
    this.notices.remark(result.notes);
    const facts = [
      schedule?.departures.length && 'replayed schedule',
      result.exitCode === null ? 'stopped' : `exit status ${result.exitCode}`,
      this.runner.inContainer && 'in WebContainer',
    ];
    this.notices.status(facts.filter(Boolean).join(' · '));
    const hasEnded = !result.stop || result.stop.kind === 'still-listening';
    if (JSON.stringify(this.form.read()) !== JSON.stringify(setup)) this.outdate();
    else if (hasEnded) void this.raceNotice.search(this.runner.requestFor(setup));
  }

  stop(): void {
    this.visualiser.pause();
    if (this.runner.isWorking) this.notices.status('stopped');
    this.runner.stop();
  }

  reset(): void {
    this.load(this.form.original);
    if ('playground' in this.root.dataset) keepInAddress(this.form.original);
  }

  share(): Promise<void> {
    return share(this.form.read(), this.notices);
  }

  async container(): Promise<void> {
    if (
      this.runner.inContainer &&
      (this.runner.isWorking || this.root.querySelector('div.workbench'))
    ) {
      this.runner.inContainer = false;
      this.runner.stop();
      this.notices.status('back in the built-in worker');
    } else if (this.isLinked) {
      this.notices.say(
        'warn',
        'This code came from a link. WebContainer does not wall it off from the network, so read it first.',
        button('I trust this code', () => this.attempt(() => this.enterContainer())),
      );
    } else await this.enterContainer();
  }

  async orders(): Promise<void> {
    this.runner.stop();
    if (!this.drawers.toggle('orders')) return;
    const replay = async (schedule: Schedule): Promise<void> => {
      await this.attempt(() => this.run(schedule));
      find(this.root, '.output').scrollIntoView({ block: 'nearest' });
    };
    try {
      const search = await this.runner.call('explore', this.form.read());
      showOrders(this.drawers.get('orders'), search, (order) => replay(order.schedule));
    } catch (error) {
      this.drawers.closeOrders();
      throw error;
    }
  }

  predict(): void {
    if (!this.drawers.toggle('predict')) return;
    this.runner.stop();
    this.clearRun();
    find(this.drawers.get('predict'), 'textarea').focus();
  }

  async mark(): Promise<void> {
    const { markQuiz } = await import('./explore/quiz.ts');
    const setup = this.form.read();
    const analyse = () => this.runner.call('analyse', setup);
    if (await markQuiz(this.drawers.get('predict'), setup, analyse)) await this.run();
  }

  panels(): void {
    this.showsAllPanels = !this.showsAllPanels;
    find(this.root, '[data-action=panels]').ariaPressed = String(this.showsAllPanels);
    for (const panel of this.optionalPanels) panel.hidden = !this.showsAllPanels;
  }

  private async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      const wasStopped = error instanceof DOMException && error.name === 'AbortError';
      if (!wasStopped) this.notices.say('bad', messageOf(error));
    }
  }

  private async goToOrders(): Promise<void> {
    const drawer = this.drawers.get('orders');
    const listed = this.drawers.open !== 'orders' && this.orders();
    find(this.root, '[data-action=orders]').focus({ preventScroll: true });
    drawer.scrollIntoView({ block: 'nearest' });
    await listed;
    drawer.scrollIntoView({ block: 'nearest' });
  }

  private enterContainer(): Promise<void> {
    this.isLinked = false;
    this.runner.inContainer = true;
    return this.run();
  }

  private openLink(): void {
    const setup = fromFragment(location.hash);
    if (!setup) return;
    this.form.original = setup;
    this.load(setup);
    this.isLinked = !isOwnLink();
    if (this.isLinked) this.runner.inContainer = false;
    this.notices.status('nothing runs until you press Run');
  }

  private load(setup: Setup): void {
    this.runner.stop();
    this.form.write(setup);
    this.clearRun();
    this.notices.clear();
    this.drawers.outdate();
  }

  private clearRun(): void {
    this.visualiser.clear();
    this.notices.status('');
    this.notices.remark([]);
    this.raceNotice.clear();
  }

  private outdate(): void {
    if (this.visualiser.isCurrent) this.notices.status('edited since: press Run');
    this.visualiser.outdate();
    this.raceNotice.clear();
    this.drawers.outdate();
  }
}
