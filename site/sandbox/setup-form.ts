import { isPoolSize, MAX_POOL_SIZE, type Setup, splitFilename } from '../../grader/briefs/setup.ts';
import type { NodeMajor } from '../../loop/core/profile/versions.ts';
import { handedOut } from '../../loop/core/program.ts';
import { isInPackage, ownFiles, type Project } from '../../loop/core/project.ts';
import type { DraftContent } from '../drafts/draft.ts';
import type { Desk } from '../drafts/keeper.ts';
import type { CodeEditor } from '../editor/code-editor.ts';
import { find } from '../shared/dom.ts';
import { type Files, FileTabs } from './file-tabs.ts';

const FIELDS = ['node', 'kind', 'language', 'pool', 'prediction'] as const;
type Field = (typeof FIELDS)[number];

export function workOf(
  { source, filename, project, node, poolSize }: Setup,
  isLinked = false,
): DraftContent {
  const { kind = '', language = 'js' } = splitFilename(filename) ?? {};
  const settings = { node: String(node), kind, language, pool: String(poolSize), prediction: '' };
  const files = Object.fromEntries(ownFiles(project).map(([name, text]) => [name, asEdited(text)]));
  return { text: asEdited(source), settings: { ...settings, ...filesField(files) }, isLinked };
}

/** An editor has only one kind of line end. */
const asEdited = (text: string): string => text.replace(/\r\n?/g, '\n');

/** A draft keeps its other files as one more setting, which a program that has none lacks. */
const filesField = (files: Files): DraftContent['settings'] =>
  Object.keys(files).length > 0 ? { files: JSON.stringify(files) } : {};

function filesIn({ files = '{}' }: DraftContent['settings']): Files {
  try {
    return Object.fromEntries(
      Object.entries(JSON.parse(files)).map(([name, text]) => [name, String(text)]),
    );
  } catch {
    // Storage can be damaged, and the program itself is still worth having.
    return {};
  }
}

/** The editor and the fields beside it, read and written as one. Fires `replace` when written. */
export class SetupForm extends EventTarget implements Desk {
  /** What the page came with. */
  readonly builtIn: Setup;
  /** The fields choose only its extension. */
  filename: string;
  /** Where the packages come from. Only the project's own files can be edited. */
  project: Project | undefined;
  readonly tabs: FileTabs;
  /** The code came from a link, so it may be a stranger's. */
  isLinked = false;
  private readonly root: HTMLElement;
  private readonly editor: CodeEditor;

  constructor(root: HTMLElement) {
    super();
    this.root = root;
    this.editor = find(root, 'code-editor');
    this.builtIn = { ...JSON.parse(root.dataset.setup ?? '{}'), source: this.editor.original };
    this.filename = this.builtIn.filename;
    this.project = this.builtIn.project;
    this.tabs = new FileTabs(root, () => this.nameNow);
    this.tabs.files = filesIn(workOf(this.builtIn).settings);
  }

  /** Throws if the fields hold nothing that can be run. */
  setup(): Setup {
    const poolSize = Number(this.field('pool').value);
    if (!isPoolSize(poolSize)) {
      throw new Error(`The pool size must be a whole number from 1 to ${MAX_POOL_SIZE}.`);
    }
    const packages = Object.entries(this.project?.files ?? {}).filter(([name]) =>
      isInPackage(name),
    );
    const files = { ...Object.fromEntries(packages), ...this.tabs.files };
    return {
      ...handedOut({
        source: this.editor.value,
        filename: this.nameNow,
        project: { ...this.project, files },
      }),
      node: Number(this.field('node').value) as NodeMajor,
      poolSize,
    };
  }

  read(): DraftContent {
    const settings = Object.fromEntries(FIELDS.map((name) => [name, this.field(name).value]));
    return {
      text: this.editor.value,
      settings: { ...settings, ...filesField(this.tabs.files) },
      isLinked: this.isLinked,
    };
  }

  write({ text, settings, isLinked = false }: DraftContent): void {
    this.editor.value = text;
    this.isLinked = isLinked;
    for (const name of FIELDS) {
      const field = this.field(name);
      const before = field.value;
      field.value = settings[name] ?? before;
      // An old draft may name a Node version that is no longer offered.
      if ('selectedIndex' in field && field.selectedIndex < 0) field.value = before;
    }
    this.tabs.files = filesIn(settings);
    this.dispatchEvent(new Event('replace'));
  }

  /** The text of every file, to tell whether any has changed. */
  get code(): string {
    return JSON.stringify([this.editor.value, this.tabs.files]);
  }

  private get nameNow(): string {
    const stem = splitFilename(this.filename)?.stem;
    return `${stem}.${this.field('kind').value}${this.field('language').value}`;
  }

  private field(name: Field): HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement {
    return find(this.root, `[name=${name}]`);
  }
}
