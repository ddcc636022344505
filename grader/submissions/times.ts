import { TZDateMini } from '@date-fns/tz';
import { InputError } from '../common/input-error.ts';
import { monthIn } from './month-names.ts';
import type { SubmissionTime } from './submission.ts';

/** Whether 3/4/2026 has the day or the month first. */
export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export interface TimeChoices {
  readonly dateOrder?: DateOrder;
  /** Such as Europe/Berlin: the zone of a time that names none. By default, this machine's. */
  readonly zone?: string;
}

const CLOCK = /(?:T|\b)(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s*(?:([ap])\.?\s?m\b\.?)?\s*(.*)$/i;
/** AM, and then PM, as forms in other languages write them, on either side of the clock. */
const HALF_DAY =
  /(午前|上午|오전|(?<!\p{L})(?:π\.μ\.|ÖÖ|SA|ap\.|fm|dop\.|дп|ص|vorm\.|de\.|PG)(?!\S))|午後|下午|오후|(?<!\p{L})(?:μ\.μ\.|ÖS|CH|ip\.|em|odp\.|пп|م|nachm\.|du\.|PTG)(?!\S)/u;
/** Finnish, Danish and Indonesian part the hours from the minutes with a point. */
const POINTED_CLOCK = /(?<=\b\d{4}\b[^:]*\s)\d\d?(?:\.\d\d){1,2}(?=\s|$)/;
const OFFSET = /^(?:GMT|UTC)?\s*([+-])(\d{1,2})(?::?(\d\d))?$/i;
/** Hours ahead of UTC. Google Forms writes these names. */
const ZONES: Readonly<Record<string, number>> = {
  ...{ Z: 0, UTC: 0, GMT: 0, WET: 0, WEST: 1, BST: 1, CET: 1, CEST: 2, EET: 2, EEST: 3 },
  ...{ AST: -4, ADT: -3, EST: -5, EDT: -4, CST: -6, CDT: -5, MST: -7, MDT: -6, PST: -8, PDT: -7 },
  ...{ AKST: -9, AKDT: -8, HST: -10, JST: 9, AEST: 10, AEDT: 11, NZST: 12, NZDT: 13 },
  ...{ MSK: 3, KST: 9, SGT: 8, HKT: 8, PHT: 8, AWST: 8, WIB: 7, ICT: 7, PKT: 5, SAST: 2, BRT: -3 },
};
/** Their other meanings, which hold where the assignment's zone has that offset. */
const OTHER_MEANINGS: Readonly<Record<string, readonly number[]>> = {
  ...{ CST: [8, -5], CDT: [-4], PST: [8], BST: [6], AST: [3], IST: [5.5, 2, 1] },
};
const DAY_MS = 86_400_000;

export function hasClock(text: string): boolean {
  return text.length < 100 && CLOCK.test(withPlainClock(text));
}

/** A reading that is no date is NaN. */
export function readTime(written: string, zone?: string): SubmissionTime | undefined {
  const text = withPlainClock(fromSerial(written.trim().slice(0, 100)));
  const clock = CLOCK.exec(text);
  const readings = readDate(clock ? text.slice(0, clock.index) : text);
  const [monthFirst = Number.NaN, dayFirst = monthFirst] = readings.map((day) =>
    moment(day, clock, zone),
  );
  if (Number.isNaN(monthFirst) && Number.isNaN(dayFirst)) return undefined;
  return { written: written.trim(), monthFirst, dayFirst };
}

/** One date that can only be read one way settles the order for its whole column. */
export function readTimes(
  column: readonly string[],
  { dateOrder: order, zone }: TimeChoices = {},
): (SubmissionTime | undefined)[] {
  const times = column.map((written) => readTime(written, zone));
  const rulesOut = (reading: 'monthFirst' | 'dayFirst') =>
    times.some((time) => time && Number.isNaN(time[reading]));
  const dayFirst = order ? order === 'dmy' : rulesOut('monthFirst');
  const monthFirst = order ? order === 'mdy' : rulesOut('dayFirst');
  return times.map((time) => {
    if (!time) return undefined;
    const readings = [time.monthFirst, time.dayFirst]
      .filter((_, index) => dayFirst === monthFirst || dayFirst === (index === 1))
      .filter((reading) => !Number.isNaN(reading));
    const [first, second = first] = readings;
    if (first === undefined || second === undefined) return undefined;
    return { written: time.written, monthFirst: first, dayFirst: second };
  });
}

/** The last moment that is on time. A deadline takes in the whole of its last day or minute. */
export function readDeadline(
  typed: string,
  choices: TimeChoices = {},
  what = 'The deadline',
): number {
  // As people write it, 5pm has no minutes.
  const text = typed.replace(/(?<![\d:.])(\d\d?)\s*(?=[ap]\.?m\b)/i, '$1:00 ');
  const whole = hasClock(text) ? text : text.replace(/(\s+[A-Za-z]+\/\S+)?\s*$/, ' 23:59$1');
  const [time] = readTimes([whole], choices);
  if (!time || time.monthFirst !== time.dayFirst) {
    throw new InputError(
      `${what}, ${JSON.stringify(typed)}, is not a clear date. Write it as 2026-03-02, "2026-03-02 17:00" or 2026-03-02T17:00+01:00.`,
    );
  }
  return time.monthFirst + (CLOCK.exec(text)?.[3] ? 0 : 59_999);
}

export function isZone(name: string): boolean {
  return OFFSET.test(name) || isPlace(name);
}

function isPlace(name: string): boolean {
  try {
    return /^[a-z]/i.test(name) && Boolean(new Intl.DateTimeFormat('en', { timeZone: name }));
  } catch {
    return false;
  }
}

type Day = readonly [year: number, month: number, day: number];

/** Month first, then day first where that is another reading. */
function readDate(text: string): Day[] {
  const numbers = text.match(/\d+/g) ?? [];
  const [a = 0, b = 0, c = 0] = numbers.map(Number);
  const year = (value: number) => (value < 100 ? 2000 + value : value);
  const month = numbers.length === 2 ? monthIn(text) : 0;
  const yearFirst = numbers[0]?.length === 4;
  if (month) return [yearFirst ? [a, month, b] : [year(b), month, a]];
  if (numbers.length !== 3) return [];
  if (yearFirst) return [[a, b, c]];
  const dayFirst: Day = [year(c), b, a];
  return /\d\.\s?\d/.test(text) ? [dayFirst] : [[year(c), a, b], dayFirst];
}

function moment(
  [year, month, day]: Day,
  clock: readonly string[] | null,
  usualZone?: string,
): number {
  const [, hours = '0', minutes = '0', seconds = '0', half, zone = ''] = clock ?? [];
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  const isDay = new Date(Date.UTC(year, month - 1, day)).getUTCMonth() === month - 1;
  if (!isDay || hour > 24 || Number(minutes) > 59) return Number.NaN;
  const ms = Math.round(Number(seconds.replace(',', '.')) * 1000);
  const fields = [year, month - 1, day, hour, Number(minutes), 0, ms] as const;
  const named = zone || usualZone;
  if (!named) return new Date(...fields).getTime();
  // In a timestamp, a short name such as CET means one offset, whatever the season.
  const isByPlace = zone ? zone.includes('/') && isPlace(zone) : !OFFSET.test(named);
  if (isByPlace) return new TZDateMini(...fields, named).getTime();
  const meanings = OTHER_MEANINGS[zone.toUpperCase()];
  const localHours = () =>
    (Date.UTC(...fields) - moment([year, month, day], clock?.slice(0, 5) ?? null, usualZone)) /
    3_600_000;
  const meant = meanings?.find((hours) => hours === localHours());
  return Date.UTC(...fields) - (meant ?? zoneHours(named)) * 3_600_000;
}

function zoneHours(zone: string): number {
  const offset = OFFSET.exec(zone);
  if (!offset) return ZONES[zone.toUpperCase()] ?? Number.NaN;
  return (offset[1] === '-' ? -1 : 1) * (Number(offset[2]) + Number(offset[3] ?? 0) / 60);
}

function withPlainClock(written: string): string {
  const text = written.replace(POINTED_CLOCK, (clock) => clock.replaceAll('.', ':'));
  const half = HALF_DAY.exec(text);
  return half ? text.replace(half[0], ' ').replace(/\d:[\d:]+/, half[1] ? '$& AM' : '$& PM') : text;
}

/** A spreadsheet's date that has lost its format is a count of days since the end of 1899. */
function fromSerial(text: string): string {
  if (!/^[3-6]\d{4}([.,]\d+)?$/.test(text)) return text;
  const ms = Date.UTC(1899, 11, 30) + Number(text.replace(',', '.')) * DAY_MS;
  return new Date(Math.round(ms / 1000) * 1000).toISOString().slice(0, 19);
}
