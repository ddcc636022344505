import { loadSolution } from '../../course/task-file.ts';
import { fenced, type Page, question } from './pages.ts';
import type { Workbook } from './workbook.ts';

const MENU =
  'Type a letter and Enter: h hint · n next · l list · e explain · q quit; or an exercise id.';

/** What `looplab watch` says. Each method returns paragraphs to print. */
export class Tutor {
  private readonly workbook: Workbook;
  private readonly hintsShown = new Map<Page, number>();
  private current: Page;

  constructor(workbook: Workbook) {
    this.workbook = workbook;
    const { pages } = workbook;
    this.current = pages.find((page) => !workbook.isSolved(page)) ?? (pages[0] as Page);
  }

  show(page = this.current): string[] {
    this.current = page;
    return [question(page), ...this.standing(page), this.progress(), MENU];
  }

  saved(page: Page): string[] {
    this.current = page;
    const solved = this.workbook.isSolved(page);
    const explanation = solved ? page.exercise.explanation.trim() : '';
    return [...this.standing(page), explanation, this.progress(), MENU];
  }

  respond(typed: string): string[] {
    const command = typed.trim().toLowerCase();
    const named = this.workbook.pages.find(({ exercise }) => exercise.id.toLowerCase() === command);
    if (/^h(int)?$/.test(command)) return [this.hint()];
    if (/^n(ext)?$/.test(command)) return this.next();
    if (/^l(ist)?$/.test(command)) return this.list();
    if (/^e(xplain)?$/.test(command)) return this.explain();
    if (named || command === '') return this.show(named);
    return [`There is no command or exercise "${typed.trim()}".`, MENU];
  }

  list(): string[] {
    const rows = this.workbook.pages.map((page) => {
      const { verdict = 'missing' } = this.workbook.resultOf(page) ?? {};
      return `${(verdict === 'missing' ? '' : verdict).padEnd(9)}${page.exercise.id}`;
    });
    return [rows.join('\n'), this.progress()];
  }

  private standing(page: Page): string[] {
    const { verdict = 'missing', explanation = '' } = this.workbook.resultOf(page) ?? {};
    const openings = this.workbook.openings(page);
    return [
      `${page.file}: ${verdict === 'missing' ? '' : `${verdict}\n`}${explanation}`,
      openings.length > 0
        ? ['You can add one of these to "departures":', ...openings].join('\n  ')
        : '',
    ];
  }

  private progress(): string {
    const { pages } = this.workbook;
    return `${pages.filter((page) => this.workbook.isSolved(page)).length} of ${pages.length} solved.`;
  }

  private next(): string[] {
    const { pages } = this.workbook;
    const after = pages.indexOf(this.current) + 1;
    const ahead = [...pages.slice(after), ...pages.slice(0, after)];
    const page = ahead.find((each) => !this.workbook.isSolved(each));
    return page ? this.show(page) : ['Every exercise is solved.'];
  }

  private hint(): string {
    const { hints } = this.current.exercise;
    const shown = this.hintsShown.get(this.current) ?? 0;
    if (shown === hints.length) return 'There is no further hint. Type e for the explanation.';
    this.hintsShown.set(this.current, shown + 1);
    return `Hint ${shown + 1} of ${hints.length}: ${hints[shown]}`;
  }

  private explain(): string[] {
    const { exercise, task } = this.current;
    const solution = task ? fenced(loadSolution(exercise.folder)) : '';
    return [exercise.explanation.trim() || 'This exercise has no written explanation.', solution];
  }
}
