import type { CodeTask } from '../../../grader/marking/code/task.ts';
import type { CodeEditor } from '../../editor/code-editor.ts';
import { markInWorker } from '../../marking/mark-task.ts';
import { find } from '../../shared/dom.ts';
import type { Workspace } from '../workspace/workspace.ts';

export async function codeWorkspace(root: HTMLElement, task: CodeTask): Promise<Workspace> {
  await customElements.whenDefined('code-editor');
  const editor = find<CodeEditor>(root, 'code-editor');
  return {
    get value() {
      return editor.value;
    },
    set value(code) {
      editor.value = code;
    },
    starter: editor.original,
    mark: (answer, signal) => markInWorker(task, answer, signal),
  };
}
