/**
 * People and chatbots go through an order once more, before or after giving it. Such a passage has
 * a remark on every line, or is a bulleted part of the order under a heading of its own.
 */
import type { Lines } from '../mark.ts';
import { ALSO, EXPLANATION, LOOP_TERM, MAYBE, OR } from './cues.ts';
import { looseKey, orderKey, type PrintedLines } from './printed-lines.ts';
import { follows, headingOf, type Run, textsOf, unnumbered } from './runs.ts';
import { countWords } from './words.ts';

/** A shorter remark, such as "again", may belong to a line that is meant. */
const EXPLAINING_WORDS = 3;

export const offersAnother = (heading: string): boolean =>
  OR.open(heading) ||
  /^(?:an)?other|^al(?:so|ternat)/i.test(heading) ||
  ALSO.areIn(heading) ||
  MAYBE.areIn(heading);

/** Turns the lines of such passages into prose. */
export function withCommentaryAsProse(runs: readonly Run[], printed: PrintedLines): Run[] {
  const bareRuns = runs.filter(
    ({ lines }) => lines.length > 0 && !lines.some(({ remark }) => remark),
  );
  const bare = bareRuns.flatMap(({ lines }) => textsOf(lines));
  const orderHeadings = new Set(bareRuns.map((run) => unnumbered(headingOf(run))));
  const [plainest] = bareRuns
    .filter(({ lines }) => !lines.some(({ isListed }) => isListed))
    .sort((a, b) => b.lines.length - a.lines.length);
  const given = textsOf(plainest?.lines ?? []);
  let heading = '';
  let isExplanation = false;

  return runs.map((run) => {
    const isAnnounced = follows(run, 'separator') && !follows(run, 'prose');
    if (isAnnounced || follows(run, 'prose')) {
      heading = headingOf(run);
      isExplanation = run.before.some((part) => 'text' in part && EXPLANATION.open(part.text));
    }
    const lines = textsOf(run.lines);
    const retraces = lines.length > 1 && isPartOf(given, lines);
    // Each line beside its queue or phase, in an order that cannot be printed.
    const isGlossary =
      lines.length > 1 &&
      !printed.isOrder(lines) &&
      run.lines.every(({ remark = '' }) => LOOP_TERM.areIn(remark));
    const least = isExplanation || retraces || isGlossary ? 1 : EXPLAINING_WORDS;
    if (isAnnounced || !lines.some((line) => printed.has(line)) || offersAnother(heading))
      return run;
    const isRemarked =
      bare.length > 0 &&
      run.lines.every(({ remark = '' }) => countWords(remark) >= least) &&
      !printed.fitsOneOrder([...bare, ...lines]);
    const isWorking =
      heading !== '' &&
      run.lines.every(({ isListed }) => isListed) &&
      isPartOf(given, lines) &&
      !printed.fitsOneOrder([...given, ...lines]);
    if (!isRemarked && !isWorking) return run;
    const isOtherOrder = printed.isWholeOrder(lines) && orderKey(lines) !== orderKey(bare);
    const isHeadedAsOrder = heading === '' || orderHeadings.has(unnumbered(heading));
    if (isOtherOrder && isHeadedAsOrder && !(isGlossary && heading === '')) return run;
    const prose = run.lines.map(({ text, remark = '' }) => ({
      kind: 'prose' as const,
      text: OR.open(remark) ? remark : `${text}: ${remark}`,
    }));
    return { before: [...run.before, ...prose], lines: [] };
  });
}

function isPartOf(order: Lines, lines: Lines): boolean {
  const keys = lines.map(looseKey);
  const found = order.reduce((count, line) => count + Number(looseKey(line) === keys[count]), 0);
  return found === keys.length;
}
