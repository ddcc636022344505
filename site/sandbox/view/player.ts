import { find } from '../../shared/dom.ts';
import { number } from '../../shared/words.ts';
import type { Playback } from '../model/playback.ts';

const MOVES = {
  first: () => 0,
  back: (step) => step - 1,
  forward: (step) => step + 1,
  last: (_, playback) => playback.steps.length - 1,
  'previous-callback': (step, playback) => playback.jump(step, 'started', -1),
  'next-callback': (step, playback) => playback.jump(step, 'started', 1),
  'previous-phase': (step, playback) => playback.jump(step, 'phase', -1),
  'next-phase': (step, playback) => playback.jump(step, 'phase', 1),
} satisfies Record<string, (step: number, playback: Playback) => number>;
type Move = keyof typeof MOVES;

const KEYS: Record<string, Move> = {
  Home: 'first',
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  End: 'last',
  'Shift+ArrowLeft': 'previous-callback',
  'Shift+ArrowRight': 'next-callback',
  PageUp: 'previous-phase',
  PageDown: 'next-phase',
};

/** How long a step is shown while playing at normal speed. */
const STEP_MS = 1300;
const EMPTY_PHASE_MS = 450;

/** The step controls. `onStep` is told whether the step is next to the one before. */
export class Player {
  step = 0;
  private playback!: Playback;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly root: HTMLElement;
  private readonly slider: HTMLInputElement;
  private readonly onStep: (isAdjacent: boolean) => void;

  constructor(root: HTMLElement, keysFrom: HTMLElement, onStep: (isAdjacent: boolean) => void) {
    this.root = root;
    this.onStep = onStep;
    this.slider = find(root, '[type=range]');
    this.slider.oninput = () => this.seek(this.slider.valueAsNumber);
    find(root, '.play').onclick = () => (this.timer ? this.pause() : this.play());
    for (const button of root.querySelectorAll<HTMLElement>('[data-move]')) {
      button.onclick = () => this.move(button.dataset.move as Move);
    }
    keysFrom.addEventListener('keydown', (event) => {
      const move = KEYS[(event.shiftKey ? 'Shift+' : '') + event.key];
      const isOurs = (event.target as Element).matches('button, [type=range], [role=log]');
      if (!move || !isOurs || event.altKey || event.ctrlKey || event.metaKey) return;
      if (this.playback.steps.length === 0) return;
      event.preventDefault();
      this.move(move);
    });
  }

  /** Stands at the last step, where all the output has been printed. */
  load(playback: Playback): void {
    this.playback = playback;
    find<HTMLFieldSetElement>(this.root, 'fieldset').disabled = playback.steps.length === 0;
    this.slider.max = String(Math.max(0, playback.steps.length - 1));
    this.step = Number.NaN;
    this.move('last');
  }

  get isAtEnd(): boolean {
    return this.step >= this.playback.steps.length - 1;
  }

  seek(step: number): void {
    this.pause();
    this.goTo(step);
  }

  pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.showPlaying(false);
  }

  play(): void {
    this.showPlaying(true);
    this.playFrom(this.isAtEnd ? 0 : this.step + 1);
  }

  private move(move: Move): void {
    this.seek(MOVES[move](this.step, this.playback));
  }

  private playFrom(step: number): void {
    this.goTo(step);
    if (this.isAtEnd) {
      this.pause();
      return;
    }
    const at = this.playback.steps[step] ?? 0;
    const isEmpty = this.playback.trace[at]?.type === 'phase' && this.playback.isEmptyPhase(at);
    const speed = Number(find<HTMLSelectElement>(this.root, '.speed').value);
    this.timer = setTimeout(
      () => this.playFrom(step + 1),
      (isEmpty ? EMPTY_PHASE_MS : STEP_MS) / speed,
    );
  }

  private goTo(wanted: number): void {
    const { length } = this.playback.steps;
    const step = Math.max(0, Math.min(wanted, length - 1));
    const isAdjacent = Math.abs(step - this.step) === 1;
    this.step = step;
    this.slider.valueAsNumber = step;
    this.slider.style.setProperty('--progress', String(step / Math.max(1, length - 1)));
    const text = length ? `${number(step + 1)} of ${number(length)}` : null;
    const position = find(this.root, '.position');
    position.textContent = this.slider.ariaValueText = text;
    position.style.minWidth = `${number(length).length * 2 + 3}ch`;
    this.onStep(isAdjacent);
  }

  private showPlaying(isPlaying: boolean): void {
    this.root.classList.toggle('playing', isPlaying);
    find(this.root, '.play span').textContent = isPlaying ? 'Pause' : 'Play';
    // A screen reader could not keep up with a sentence every second.
    find(this.root, '.sentence').ariaLive = isPlaying ? 'off' : 'polite';
  }
}
