import type { CodeEditor } from '../../editor/code-editor.ts';
import { element, find } from '../../shared/dom.ts';
import type { LoopRunner } from '../loop-request.ts';
import { type Container, loopIn, startContainer } from './container.ts';

const FIRST_FILE = 'loop/libuv/loop.ts';

/** The editor for the loop's source, and the terminal. It moves to the sandbox that is in use. */
class Workbench {
  readonly root: HTMLElement;
  private readonly container: Container;
  private readonly editor: CodeEditor;
  private readonly picker: HTMLSelectElement;
  private path = FIRST_FILE;
  /** Reads and writes of the open file, in the order in which they were asked for. */
  private settled: Promise<unknown> = Promise.resolve();

  constructor(sandbox: HTMLElement, container: Container) {
    const { content } = find<HTMLTemplateElement>(sandbox, 'template.workbench');
    this.root = sandbox.appendChild(document.importNode(find(content, '.workbench'), true));
    this.container = container;
    this.editor = find(this.root, 'code-editor');
    this.picker = find(this.root, 'select');

    const sources = Object.keys(container.files).filter((path) => /^loop\/.*\.ts$/.test(path));
    this.picker.append(...sources.map((path) => element('option', {}, path)));
    this.picker.value = FIRST_FILE;
    this.picker.onchange = () => this.inTurn(() => this.show(this.picker.value));
    // The terminal may have changed the file.
    find(this.root, '.screen').addEventListener('focusout', () =>
      this.inTurn(() => this.show(this.path)),
    );
    this.editor.addEventListener('edit', () => {
      const [path, text] = [this.path, this.editor.value];
      void this.inTurn(() => container.instance.fs.writeFile(path, text));
    });
    find(this.root, '.restore').onclick = () => this.inTurn(() => this.restore(sources));

    this.editor.value = container.files[FIRST_FILE] ?? '';
    const screen = find(this.root, '.screen');
    void import('./terminal.ts').then(({ openTerminal }) =>
      openTerminal(screen, container.instance),
    );
  }

  readonly inContainer: LoopRunner = async (name, program, ...rest) => {
    find(this.root, '.command').textContent = `npm start ${program.filename}`;
    await this.settled;
    return loopIn(this.container)(name, program, ...rest);
  };

  private inTurn(work: () => Promise<unknown>): Promise<unknown> {
    this.settled = this.settled.then(work).catch(reportError);
    return this.settled;
  }

  private async show(path: string): Promise<void> {
    const before = this.editor.value;
    const text = await this.container.instance.fs.readFile(path, 'utf-8');
    const wasTypedIn = path === this.path && this.editor.value !== before;
    if (wasTypedIn) return;
    this.path = path;
    this.editor.value = text;
  }

  private async restore(paths: readonly string[]): Promise<void> {
    const { instance, files } = this.container;
    await Promise.all(paths.map((path) => instance.fs.writeFile(path, files[path] ?? '')));
    await this.show(this.path);
  }
}

let workbench: Workbench | undefined;

/** Starts the page's WebContainer if need be, and shows its workbench in this sandbox. */
export async function openWorkbench(
  sandbox: HTMLElement,
  report: (progress: string) => void,
  signal: AbortSignal,
): Promise<LoopRunner> {
  const container = await startContainer(sandbox.dataset.key, report, signal);
  sandbox.classList.add('contained');
  workbench ??= new Workbench(sandbox, container);
  if (workbench.root.parentElement !== sandbox) sandbox.append(workbench.root);
  return workbench.inContainer;
}
