import type { Finding, Knowledge } from '../../grader/check-up/knowledge.ts';
import { type Parting, partingOf, type Side } from '../../grader/check-up/parting.ts';
import { misconceptionNamed, passagePath, whatNextFor } from '../../grader/check-up/wording.ts';
import { listingRows } from '../evidence/listing-rows.ts';
import { withBase } from '../shared/addresses.ts';
import { badge, element } from '../shared/dom.ts';

function sideBySide({ at, yours, nodes }: Parting): HTMLElement {
  const cell = ({ words, text }: Side, step: number) =>
    element(
      'td',
      {},
      element('samp', { class: 'printed' }, words[step] ?? ''),
      step === at && element('p', {}, text),
    );
  const rows = Array.from({ length: Math.max(yours.words.length, nodes.words.length) }, (_, step) =>
    element(
      'tr',
      step === at ? { class: 'parts' } : {},
      element('th', { scope: 'row' }, String(step + 1)),
      cell(yours, step),
      cell(nodes, step),
    ),
  );
  const heads = ['Step', 'Your model', 'Node'].map((text) => element('th', { scope: 'col' }, text));
  return element(
    'table',
    { class: 'parting' },
    element('caption', {}, `Your model and Node part at step ${at + 1}`),
    element('thead', {}, element('tr', {}, ...heads)),
    element('tbody', {}, ...rows),
  );
}

/** What the learner believes, the program on which it parts from Node, and the passage to read. */
export function findingCard(finding: Finding, knowledge: Knowledge): HTMLDetailsElement {
  const { title, text } = misconceptionNamed(finding.id);
  const [answered] = finding.evidence;
  const parting = partingOf(answered);
  const lines = [parting.yours.line, parting.nodes.line];
  const href = withBase(passagePath(finding.id));
  return element(
    'details',
    { class: 'finding ll-panel', 'data-misconception': finding.id },
    element(
      'summary',
      {},
      element('strong', {}, `Myth: “${title}”`),
      finding.mended ? badge('good', 'mended') : badge('warn', 'not mended yet'),
    ),
    element(
      'div',
      { class: 'll-stack' },
      element('code', { class: 'listing ll-box' }, ...listingRows(answered.puzzle.source, lines)),
      sideBySide(parting),
      element('p', { class: 'prose' }, element('strong', {}, 'About your answer: '), text),
      element(
        'p',
        { class: 'll-row' },
        element('a', { class: 'll-button primary', href }, 'Read the passage'),
        !finding.mended && element('span', { class: 'll-small' }, whatNextFor(finding, knowledge)),
      ),
    ),
  );
}
