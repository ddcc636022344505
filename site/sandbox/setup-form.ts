import type { NodeMajor } from '../../loop/core/profile/versions.ts';
import type { CodeEditor } from '../editor/code-editor.ts';
import { find } from '../shared/dom.ts';
import { isPoolSize, MAX_POOL_SIZE, type Setup, splitFilename } from './model/setup.ts';

/** The editor and the settings beside it, read and written as one. */
export class SetupForm {
  /** What Reset brings back. */
  original: Setup;
  private readonly root: HTMLElement;
  private readonly editor: CodeEditor;

  constructor(root: HTMLElement, editor: CodeEditor) {
    this.root = root;
    this.editor = editor;
    this.original = { ...JSON.parse(root.dataset.setup ?? '{}'), source: editor.original };
  }

  read(): Setup {
    const poolSize = Number(this.field('pool').value);
    if (!isPoolSize(poolSize)) {
      throw new Error(`The pool size must be a whole number from 1 to ${MAX_POOL_SIZE}.`);
    }
    const stem = splitFilename(this.original.filename)?.stem;
    return {
      source: this.editor.value,
      filename: `${stem}.${this.field('kind').value}${this.field('language').value}`,
      node: Number(this.field('node').value) as NodeMajor,
      poolSize,
    };
  }

  write({ source, filename, node, poolSize }: Setup): void {
    this.editor.value = source;
    const values = { ...splitFilename(filename), node, pool: poolSize };
    for (const name of ['kind', 'language', 'node', 'pool'] as const) {
      this.field(name).value = String(values[name]);
    }
  }

  private field(name: string): HTMLInputElement | HTMLSelectElement {
    return find(this.root, `.settings [name=${name}]`);
  }
}
