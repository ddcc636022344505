/** The launch page. It holds one session with the LMS while the course's pages come and go in a frame. */
import type { LmsCourse } from '../../grader/briefs/lms-course.ts';
import { button, callout, element, embeddedData, find } from '../shared/dom.ts';
import { dateAndTime } from '../shared/words.ts';
import { courseShare } from '../storage/course-store.ts';
import { attempt, findApi } from './api.ts';
import type { Locker } from './locker.ts';
import { statusLine, warnings } from './notices.ts';
import { LmsSession } from './session.ts';

/** A commit is a request that many an LMS waits for, so typing is sent in batches. */
const TYPING_MS = 2000;
const RETRY_MS = 15_000;

export function launch(): Locker {
  const course = embeddedData<LmsCourse>('course', document);
  const frame = find<HTMLIFrameElement>(document, 'iframe');
  const session = new LmsSession(course, findApi(window), {
    browser: () => courseShare(localStorage, course.name),
    tab: () => courseShare(sessionStorage, course.name),
  });
  const { locker } = session;
  const attempts = () => locker.progress.entries.filter(({ kind }) => kind === 'attempt').length;
  let [synced, isSyncing, isOver] = [0, false, false];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function sync(): void {
    if (isOver) return;
    clearTimeout(timer);
    isSyncing = true;
    const report = session.sync();
    [synced, isSyncing] = [attempts(), false];
    timer = report.trouble === 'failing' ? setTimeout(sync, RETRY_MS) : undefined;
    say('[role=status]', [statusLine(report, course)], (text) => text);
    say('[role=alert]', warnings(report, session), (text) => callout('warn', text));
  }

  function offerStrays(): void {
    const [stray] = locker.strays();
    const answer = (label: string, act: (stray: Locker) => void) =>
      button(label, () => {
        if (stray) act(stray);
        sync();
        frame.contentWindow?.location.reload();
        offerStrays();
      });
    const at = stray?.progress.entries.at(-1)?.at;
    const text = `This browser has answers from ${at && dateAndTime(at)}, when no LMS said whose they were.`;
    const mine = answer('They are mine', (one) => session.adopt(one));
    const others = answer('Not mine', (one) => locker.decline(one));
    find(document, '.strays').replaceChildren(
      stray ? callout('warn', element('span', {}, text), mine, others) : '',
    );
  }

  locker.addEventListener('change', () => {
    if (isSyncing) return;
    // Once the page has finished this write, and taken away what it replaces.
    if (attempts() !== synced) queueMicrotask(sync);
    else timer ??= setTimeout(sync, TYPING_MS);
  });
  frame.addEventListener('load', () => {
    const shown = attempt(() => frame.contentWindow?.location.pathname.split('/').at(-1));
    session.page = course.pages.find((page) => page === shown) ?? session.page;
    sync();
  });
  // The frame hears of these only after this page, too late for what was typed last.
  const collect = () => attempt(() => frame.contentWindow?.dispatchEvent(new Event('pagehide')));
  document.addEventListener('visibilitychange', () => {
    collect();
    sync();
  });
  addEventListener('pagehide', () => {
    collect();
    if (!isOver) session.finish();
    isOver = true;
  });
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

  sync();
  offerStrays();
  frame.src = course.pages.find((page) => `#${page}` === location.hash) ?? session.page;
  return locker;
}

/** Writes only what has changed, or a screen reader would repeat it at every save. */
function say(selector: string, texts: string[], show: (text: string) => Node | string): void {
  const part = find(document, selector);
  if (part.textContent !== texts.join('')) part.replaceChildren(...texts.map(show));
}
