/** One launch of a course: keeps the learner's locker and the LMS in step. */
import type { LmsCourse } from '../../grader/briefs/lms-course.ts';
import { LEARNER_SETTING } from '../../grader/marking/answer-export.ts';
import { STUDENT } from '../progress/entry.ts';
import { markedElsewhere } from '../progress/hand-in.ts';
import type { Store } from '../shared/host.ts';
import { newId } from '../storage/records.ts';
import { attempt, Lms, type ScormApi } from './api.ts';
import * as ledger from './ledger.ts';
import { Locker } from './locker.ts';
import { type KeptWork, ROOM, readSuspended, writeSuspended } from './suspend-data.ts';

const DATA = 'cmi.suspend_data';
const SCORE = 'cmi.core.score.raw';
const STATUS = 'cmi.core.lesson_status';
const LOCATION = 'cmi.core.lesson_location';
const VISIT = 'visit';
/** A shorter text was hardly cut by a limit. */
const LEAST_ROOM = 200;

export interface LmsStatus {
  /** Why the latest work is not in the LMS. */
  readonly trouble?: 'absent' | 'refused' | 'failing' | 'newer' | 'unrecorded' | undefined;
  readonly score?: number | undefined;
  readonly isComplete?: boolean;
  /** The titles of the exercises that have an answer which did not fit. */
  readonly leftOut?: readonly string[];
}

/** Each may throw, as it does where the browser blocks it. */
export interface Storages {
  readonly browser: () => Store;
  readonly tab: () => Store;
}

/** Throws unless the LMS starts, and says whose record it has. */
function open(api: ScormApi) {
  const lms = new Lms(api);
  const student = lms.get('cmi.core.student_id');
  return { lms, student, visit: student ? undefined : readSuspended(lms.get(DATA)).visit };
}

function visitOf(tab: () => Store): string {
  const visit = attempt(() => tab().getItem(VISIT)) ?? newId();
  attempt(() => tab().setItem(VISIT, visit));
  return visit;
}

/** As `HH:MM:SS`, with as many hours as it takes. */
const timeSpan = (ms: number): string =>
  String(Math.floor(ms / 3_600_000)).padStart(2, '0') + new Date(ms).toISOString().slice(13, 19);

export class LmsSession {
  readonly locker: Locker;
  /** The page that the learner is on. */
  page: string;
  /** What was found amiss in the LMS's copy of the work. */
  readonly found = { isDamaged: false, isPartial: false };
  private readonly course: LmsCourse;
  private readonly lms: Lms | undefined;
  private readonly hasApi: boolean;
  private readonly student: string | undefined;
  private readonly visit: string | undefined;
  private readonly startedAt = Date.now();
  /** The `suspend_data` that the locker has taken in. */
  private absorbed: string | undefined;
  /** The last values of which the LMS confirmed the commit. */
  private committed: string | undefined;
  private room = ROOM;

  constructor(course: LmsCourse, api: ScormApi | undefined, { browser, tab }: Storages) {
    this.course = course;
    this.hasApi = api !== undefined;
    const opened = api && attempt(() => open(api));
    this.lms = opened?.lms;
    this.student = opened?.student;
    // The tab may have passed to somebody else, so its visit holds only while no LMS answers.
    if (opened) attempt(() => tab().removeItem(VISIT));
    const visit = opened ? (opened.visit ?? newId()) : visitOf(tab);
    this.visit = this.student ? undefined : visit;
    this.locker = new Locker(browser, this.student ? 'student' : 'visit', this.student || visit);
    ledger.dropOutdatedMarks(this.locker, course);
    const location = this.read(LOCATION);
    this.page = course.pages.find((page) => page === location) ?? `${course.pages[0]}`;

    // So that `looplab grade` knows the exports of two browsers for one student's.
    const { progress } = this.locker;
    for (const name of [STUDENT, LEARNER_SETTING])
      if (this.student && !progress.setting(name)) progress.set(name, this.student);
  }

  /** Takes in what the LMS has, and then gives it what it lacks. Never throws. */
  sync(): LmsStatus {
    const { lms } = this;
    if (!lms) return { trouble: this.hasApi ? 'refused' : 'absent' };
    return attempt(() => this.exchange(lms)) ?? { trouble: 'failing' };
  }

  adopt(stray: Locker): void {
    ledger.dropOutdatedMarks(stray, this.course);
    this.locker.adopt(stray);
  }

  finish(): void {
    this.sync();
    this.lms?.set('cmi.core.session_time', timeSpan(Math.max(0, Date.now() - this.startedAt)));
    attempt(() => this.lms?.finish());
  }

  private read(name: string): string | undefined {
    return attempt(() => this.lms?.get(name));
  }

  /** Reads first, and stops if it cannot, so that nothing is written over work that it has not seen. */
  private exchange(lms: Lms): LmsStatus {
    const { course, locker } = this;
    if (this.student && lms.get('cmi.core.student_id') !== this.student)
      return { trouble: 'refused' };
    const retired = this.absorb(lms.get(DATA));
    if (!retired) return { trouble: 'newer' };
    if (['browse', 'review'].includes(this.read('cmi.core.lesson_mode') ?? ''))
      return { trouble: 'unrecorded' };

    const { entries } = locker.progress;
    const work = { ...ledger.workIn(entries, course), visit: this.visit };
    const [before, status] = [Number.parseFloat(lms.get(SCORE)), lms.get(STATUS)];
    const earned = ledger.scoreOf(work, course);
    const rises = earned !== undefined && !(before >= earned);
    const wasComplete = status === 'completed' || status === 'passed';
    const isComplete = wasComplete || ledger.isComplete(entries, course);

    const kept = attempt(() => this.keep(lms, work, retired));
    const score = rises || Number.isNaN(before) || course.isHomework ? earned : before;
    const values = JSON.stringify([kept?.data, score, isComplete, this.page]);
    let isWhole = kept?.hasAllMarks;
    if (values !== this.committed || rises) {
      lms.set('cmi.core.exit', 'suspend');
      lms.set(LOCATION, this.page);
      if (rises) {
        lms.set('cmi.core.score.min', '0');
        lms.set('cmi.core.score.max', '100');
        isWhole = lms.set(SCORE, String(earned)) && isWhole;
      }
      if (!wasComplete)
        isWhole = lms.set(STATUS, isComplete ? 'completed' : 'incomplete') && isWhole;
      lms.commit();
      if (isWhole) this.committed = values;
    }
    if (!kept || !isWhole) return { trouble: 'failing' };
    if (this.visit) locker.markClaimed();
    const isLeftOut = (exercise: { key: string }) =>
      kept.leftOut.some(({ key }) => key === exercise.key);
    return {
      score,
      isComplete,
      leftOut: course.exercises.filter(isLeftOut).map(({ title }) => title),
    };
  }

  /** Gives the work on exercises that the course no longer has. Undefined if the format is newer. */
  private absorb(data: string): KeptWork | undefined {
    const { course, found } = this;
    const { progress } = this.locker;
    const suspended = readSuspended(data);
    if (suspended.trouble === 'newer') return undefined;
    if (data !== this.absorbed) {
      this.absorbed = data;
      progress.merge(ledger.entriesFrom(suspended, progress.entries, course));
      const work = ledger.workIn(progress.entries, course);
      found.isDamaged ||= suspended.trouble !== undefined;
      found.isPartial =
        markedElsewhere(progress.entries).length > 0 ||
        (suspended.leftOut > 0 && work.texts.length <= suspended.texts.length);
      if (suspended.trouble === 'cut' && data.length >= LEAST_ROOM)
        this.room = Math.min(ROOM, data.length);
    }
    return ledger.retiredIn(suspended, course);
  }

  /** An LMS that refuses the text, or gives back less of it, is offered a shorter one. */
  private keep(lms: Lms, work: KeptWork, retired: KeptWork) {
    for (let { room } = this; room >= LEAST_ROOM; ) {
      const kept = writeSuspended(work, retired, room);
      if (kept.data !== this.absorbed) lms.set(DATA, kept.data);
      const back = lms.get(DATA);
      this.absorbed = back;
      if (back.replace(/\s/g, '') === kept.data) return kept;
      const isCut = back !== '' && kept.data.startsWith(back);
      room = isCut ? back.length : Math.floor(kept.data.length / 2);
    }
    return undefined;
  }
}
