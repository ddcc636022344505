import { loadSolution } from '../../course/task-file.ts';
import { fenced, question, type WorkbookPage } from './pages.ts';
import type { Result, Workbook } from './workbook.ts';

const SELF_STUDY = {
  menu: 'Type a letter and Enter: h hint · n next · l list · e explain · q quit; or an exercise id.',
  done: 'solved',
};
const HOMEWORK = {
  menu: 'Type a letter and Enter: n next · l list · q quit; or an exercise id.',
  done: 'ready to hand in',
};
const NO_HELP = 'Homework has no hints and no explanations.';

const wordFor = (outcome: Result['outcome']): string =>
  outcome === 'missing' ? '' : outcome === 'untried' ? 'answered' : outcome;

/** What `looplab watch` says. Each method returns paragraphs to print. */
export class Tutor {
  private readonly workbook: Workbook;
  private readonly hintsShown = new Map<WorkbookPage, number>();
  private readonly words: typeof SELF_STUDY;
  private current: WorkbookPage;

  constructor(workbook: Workbook) {
    this.workbook = workbook;
    const { pages } = workbook;
    this.current = pages.find((page) => !workbook.isDone(page)) ?? (pages[0] as WorkbookPage);
    this.words = this.current.original ? SELF_STUDY : HOMEWORK;
  }

  show(page = this.current): string[] {
    this.current = page;
    return [question(page), ...this.standing(page), this.progress(), this.words.menu];
  }

  saved(page: WorkbookPage): string[] {
    this.current = page;
    const solved = this.workbook.isDone(page);
    const explanation = (solved && page.original?.explanation.trim()) || '';
    return [...this.standing(page), explanation, this.progress(), this.words.menu];
  }

  respond(typed: string): string[] {
    const command = typed.trim().toLowerCase();
    const named = this.workbook.pages.find(({ exercise }) => exercise.id.toLowerCase() === command);
    if (/^h(int)?$/.test(command)) return [this.hint()];
    if (/^n(ext)?$/.test(command)) return this.next();
    if (/^l(ist)?$/.test(command)) return this.list();
    if (/^e(xplain)?$/.test(command)) return this.explain();
    if (named || command === '') return this.show(named);
    return [`There is no command or exercise "${typed.trim()}".`, this.words.menu];
  }

  private list(): string[] {
    const rows = this.workbook.pages.map((page) => {
      const { outcome = 'missing' } = this.workbook.resultOf(page) ?? {};
      return `${wordFor(outcome).padEnd(9)}${page.exercise.id}`;
    });
    return [rows.join('\n'), this.progress()];
  }

  /** The list, and why each answer to homework fails: a run in CI has nobody to ask. */
  report(): string[] {
    const failures = this.workbook.pages.flatMap((page) => {
      const { outcome, explanation } = this.workbook.resultOf(page) ?? {};
      return outcome === 'fails' ? `${page.file}: ${outcome}\n${explanation}` : [];
    });
    return [...failures, ...this.list()];
  }

  private standing(page: WorkbookPage): string[] {
    const { outcome = 'missing', explanation = '' } = this.workbook.resultOf(page) ?? {};
    const openings = this.workbook.openings(page);
    return [
      `${page.file}: ${outcome === 'missing' ? '' : `${wordFor(outcome)}\n`}${explanation}`,
      openings.length > 0
        ? ['You can add one of these to "departures":', ...openings].join('\n  ')
        : '',
    ];
  }

  private progress(): string {
    const { pages } = this.workbook;
    return `${pages.filter((page) => this.workbook.isDone(page)).length} of ${pages.length} ${this.words.done}.`;
  }

  private next(): string[] {
    const { pages } = this.workbook;
    const after = pages.indexOf(this.current) + 1;
    const ahead = [...pages.slice(after), ...pages.slice(0, after)];
    const page = ahead.find((each) => !this.workbook.isDone(each));
    return page ? this.show(page) : [`Every exercise is ${this.words.done}.`];
  }

  private hint(): string {
    const { hints } = this.current.original ?? {};
    if (!hints) return NO_HELP;
    const shown = this.hintsShown.get(this.current) ?? 0;
    if (shown === hints.length) return 'There is no further hint. Type e for the explanation.';
    this.hintsShown.set(this.current, shown + 1);
    return `Hint ${shown + 1} of ${hints.length}: ${hints[shown]}`;
  }

  private explain(): string[] {
    const { original } = this.current;
    if (!original) return [NO_HELP];
    const solution = original.kind === 'predict' ? '' : fenced(loadSolution(original.folder));
    return [original.explanation.trim() || 'This exercise has no written explanation.', solution];
  }
}
