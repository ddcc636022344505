/**
 * People and chatbots go through an order once more, before or after giving it. Such a passage has
 * a remark on every line, or is a bulleted part of the order under a heading of its own.
 */
import type { Lines } from '../mark.ts';
import { ALSO, EXPLANATION, LOOP_TERM, MAYBE, OR } from './cues.ts';
import { follows, headingOf, type Passage, textsOf, unnumbered } from './passages.ts';
import { looseKey, looseOrder, type PrintedLines } from './printed-lines.ts';
import { countWords } from './words.ts';

/** A shorter remark, such as "again", may belong to a line that is meant. */
const EXPLAINING_WORDS = 3;

export const offersAnother = (heading: string): boolean =>
  OR.open(heading) ||
  /^(?:an)?other|^al(?:so|ternat)/i.test(heading) ||
  ALSO.areIn(heading) ||
  MAYBE.areIn(heading);

/** Turns the lines of such passages into prose. */
export function withCommentaryAsProse(
  passages: readonly Passage[],
  printed: PrintedLines,
): Passage[] {
  const barePassages = passages.filter(
    ({ lines }) => lines.length > 0 && !lines.some(({ remark }) => remark),
  );
  const bare = barePassages.flatMap(({ lines }) => textsOf(lines));
  const orderHeadings = new Set(barePassages.map((passage) => unnumbered(headingOf(passage))));
  const [plainest] = barePassages
    .filter(({ lines }) => !lines.some(({ isListed }) => isListed))
    .sort((a, b) => b.lines.length - a.lines.length);
  const given = textsOf(plainest?.lines ?? []);
  let heading = '';
  let isExplanation = false;

  return passages.map((passage) => {
    const isAnnounced = follows(passage, 'separator') && !follows(passage, 'prose');
    if (isAnnounced || follows(passage, 'prose')) {
      heading = headingOf(passage);
      isExplanation = passage.before.some((part) => 'text' in part && EXPLANATION.open(part.text));
    }
    const lines = textsOf(passage.lines);
    const retraces = lines.length > 1 && isPartOf(given, lines);
    // Each line beside its queue or phase, in an order that cannot be printed.
    const isGlossary =
      lines.length > 1 &&
      !printed.isOrder(lines) &&
      passage.lines.every(({ remark = '' }) => LOOP_TERM.areIn(remark));
    const least = isExplanation || retraces || isGlossary ? 1 : EXPLAINING_WORDS;
    if (isAnnounced || !lines.some((line) => printed.has(line)) || offersAnother(heading))
      return passage;
    const isRemarked =
      bare.length > 0 &&
      passage.lines.every(({ remark = '' }) => countWords(remark) >= least) &&
      !printed.fitsOneOrder([...bare, ...lines]);
    const isWorking =
      heading !== '' &&
      passage.lines.every(({ isListed }) => isListed) &&
      isPartOf(given, lines) &&
      !printed.fitsOneOrder([...given, ...lines]);
    if (!isRemarked && !isWorking) return passage;
    const isOtherOrder = printed.isWholeOrder(lines) && looseOrder(lines) !== looseOrder(bare);
    const isHeadedAsOrder = heading === '' || orderHeadings.has(unnumbered(heading));
    if (isOtherOrder && isHeadedAsOrder && !(isGlossary && heading === '')) return passage;
    const prose = passage.lines.map(({ text, remark = '' }) => ({
      kind: 'prose' as const,
      text: OR.open(remark) ? remark : `${text}: ${remark}`,
    }));
    return { before: [...passage.before, ...prose], lines: [] };
  });
}

function isPartOf(order: Lines, lines: Lines): boolean {
  const keys = lines.map(looseKey);
  const found = order.reduce((count, line) => count + Number(looseKey(line) === keys[count]), 0);
  return found === keys.length;
}
