/**
 * A learner's work as `cmi.suspend_data`: pieces between dots, the most valuable first. Each has a
 * checksum, so an LMS that cuts or changes the text spoils only the pieces that it touches.
 */
import crc32 from 'crc-32';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { EDITION_DIGITS, KEY_DIGITS } from '../../grader/briefs/lms-course.ts';
import type { Verdict } from '../../grader/marking/mark.ts';
import { fromBase64Url, toBase64Url } from '../shared/base64url.ts';

export const ROOM = 4096;

const VERSION = 1;
const CHECK_DIGITS = 5;
const GRADE_DIGITS = 3;
const TIME_DIGITS = 7;
const MARK_DIGITS = KEY_DIGITS + EDITION_DIGITS + GRADE_DIGITS;
const MARKS_IN_A_PIECE = 8;
const SCORE_STEPS = 10_000;

/** Their places are part of the format. */
export const KEPT_VERDICTS: readonly Verdict[] = ['correct', 'possible', 'unlikely', 'wrong'];

export interface KeptMark {
  readonly key: string;
  readonly edition: string;
  readonly verdict: Verdict;
  readonly score: number;
}

export interface KeptText {
  readonly key: string;
  /** It is the answer that earned the exercise's mark. */
  readonly isMarked: boolean;
  /** Since 1970. */
  readonly seconds: number;
  readonly text: string;
}

export interface KeptWork {
  readonly marks: readonly KeptMark[];
  readonly texts: readonly KeptText[];
  /** Names the browser's copy, where the LMS names no student. */
  readonly visit?: string | undefined;
}

export interface Suspended extends KeptWork {
  /** How many answers found no room. */
  readonly leftOut: number;
  readonly trouble: 'newer' | 'cut' | 'damaged' | undefined;
}

const digits = (value: number, width: number): string =>
  value.toString(36).padStart(width, '0').slice(-width);
const checksum = (body: string): string => digits(crc32.str(body) >>> 0, CHECK_DIGITS);
const piece = (body: string): string => `.${body}${checksum(body)}`;

function markPieces(marks: readonly KeptMark[]): string[] {
  const written = marks.map(({ key, edition, verdict, score }) => {
    const steps = Math.round(Math.min(Math.max(score, 0), 1) * SCORE_STEPS);
    const grade = KEPT_VERDICTS.indexOf(verdict) * (SCORE_STEPS + 1) + steps;
    return key + edition + digits(grade, GRADE_DIGITS);
  });
  const pieces = [];
  while (written.length > 0) pieces.push(piece(`m${written.splice(0, MARKS_IN_A_PIECE).join('')}`));
  return pieces;
}

const textPiece = ({ key, isMarked, seconds, text }: KeptText): string =>
  piece(
    `${isMarked ? 'a' : 'd'}${key}${digits(seconds, TIME_DIGITS)}${toBase64Url(deflateSync(strToU8(text), { level: 9 }))}`,
  );

/** `retired` is work on exercises that the course no longer has. It gets what room is left. */
export function writeSuspended(work: KeptWork, retired: KeptWork, room = ROOM) {
  const end = (count: number): string => piece(`z${digits(count, 2)}`);
  let data = `looplab${VERSION}`;
  const add = (next: string): boolean => {
    const fits = data.length + next.length + end(0).length <= room;
    if (fits) data += next;
    return fits;
  };
  if (work.visit) add(piece(`v${work.visit}`));
  const hasAllMarks = markPieces(work.marks).every(add);
  const leftOut = work.texts.filter((text) => !add(textPiece(text)));
  for (const next of [...markPieces(retired.marks), ...retired.texts.map(textPiece)]) add(next);
  return { data: data + end(leftOut.length), leftOut, hasAllMarks };
}

function readMark(written: string): KeptMark {
  const grade = Number.parseInt(written.slice(-GRADE_DIGITS), 36);
  return {
    key: written.slice(0, KEY_DIGITS),
    edition: written.slice(KEY_DIGITS, -GRADE_DIGITS),
    verdict: KEPT_VERDICTS[Math.floor(grade / (SCORE_STEPS + 1))] ?? 'wrong',
    score: (grade % (SCORE_STEPS + 1)) / SCORE_STEPS,
  };
}

function readText(written: string, isMarked: boolean): KeptText {
  const textAt = KEY_DIGITS + TIME_DIGITS;
  return {
    key: written.slice(0, KEY_DIGITS),
    isMarked,
    seconds: Number.parseInt(written.slice(KEY_DIGITS, textAt), 36),
    text: strFromU8(inflateSync(fromBase64Url(written.slice(textAt)))),
  };
}

/** Gives whatever is intact. */
export function readSuspended(given: string): Suspended {
  // An LMS may pad, wrap or quote what it was given.
  const data = given.replace(/[^\w.-]/g, '');
  const nothing = { marks: [], texts: [], leftOut: 0 };
  if (data === '') return { ...nothing, trouble: undefined };
  const [head = '', ...pieces] = data.split('.');
  if (Number(/^looplab(\d+)$/.exec(head)?.[1]) > VERSION) return { ...nothing, trouble: 'newer' };

  const bodies = pieces
    .filter((one) => `.${one}` === piece(one.slice(0, -CHECK_DIGITS)))
    .map((one) => one.slice(0, -CHECK_DIGITS));
  const of = (tag: string) => bodies.flatMap((body) => (body[0] === tag ? body.slice(1) : []));
  const [end] = of('z');
  const spoilt = pieces.length - bodies.length;
  const isOurs = head === `looplab${VERSION}`;
  const isCut = isOurs && end === undefined && spoilt <= 1;
  return {
    marks: (
      of('m')
        .join('')
        .match(new RegExp(`.{${MARK_DIGITS}}`, 'g')) ?? []
    ).map(readMark),
    texts: [
      ...of('a').map((one) => readText(one, true)),
      ...of('d').map((one) => readText(one, false)),
    ],
    visit: of('v')[0],
    leftOut: Number.parseInt(end ?? '0', 36),
    trouble: isCut ? 'cut' : isOurs && spoilt === 0 ? undefined : 'damaged',
  };
}
