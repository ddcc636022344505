import { element, find } from '../shared/dom.ts';
import { answersTo } from './notebook.ts';
import { actionButton, verdictBadge } from './verdict.ts';
import type { Workspace } from './workspace/workspace.ts';

const time = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Every attempt, and every draft that was left or is another tab's, newest first. */
export function showEarlierAnswers(
  root: HTMLElement,
  exercise: string,
  { value, starter }: Workspace,
  restore: (text: string) => void,
): void {
  const answers = answersTo(exercise).filter(
    ({ kind, text }) => kind === 'attempt' || (text !== starter && text !== value),
  );
  const rows = answers.reverse().map((answer) =>
    element(
      'li',
      {},
      answer.kind === 'attempt'
        ? verdictBadge(answer.verdict)
        : element('span', { class: 'll-badge' }, 'not checked'),
      element('time', { datetime: answer.at }, time.format(new Date(answer.at))),
      actionButton('Restore', () => {
        restore(answer.text);
        find(document, '.check').focus();
      }),
    ),
  );
  root.hidden = rows.length === 0;
  find(root, 'ul').replaceChildren(...rows);
}
