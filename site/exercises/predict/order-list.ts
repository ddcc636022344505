import Sortable from 'sortablejs';
import type { Lines } from '../../../grader/marking/mark.ts';
import { button, element } from '../../shared/dom.ts';

/** Drawn by the page and not the browser, so that a mouse and a finger drag alike. */
export const DRAGGING: Sortable.Options = {
  forceFallback: true,
  fallbackTolerance: 5,
  delay: 180,
  delayOnTouchOnly: true,
};
export const DRAG_GROUP = 'lines';

export interface OrderListener {
  /** `news` is for a screen reader. */
  changed(news: string): void;
  chosen(list: OrderList): void;
  removed(list: OrderList): void;
}

const iconButton = (icon: string, label: string, act: () => void) =>
  button(icon, act, { class: '', 'aria-label': label, title: label });

/** One order of an answer, as a list of placed lines. */
export class OrderList {
  private readonly list = element('ol', { class: 'll-stack' });
  private readonly title = element('button', { type: 'button', class: 'll-label' });
  private readonly remover = iconButton('×', '', () => this.listener.removed(this));
  readonly root = element(
    'div',
    { class: 'order-list ll-box' },
    element('div', {}, this.title, this.remover),
    this.list,
  );
  private readonly listener: OrderListener;

  constructor(lines: Lines, listener: OrderListener) {
    this.listener = listener;
    this.list.append(...lines.map((line) => this.row(line)));
    this.root.addEventListener('click', () => this.root.isConnected && listener.chosen(this));
    Sortable.create(this.list, {
      ...DRAGGING,
      group: DRAG_GROUP,
      filter: 'li > button',
      preventOnFilter: false,
      onAdd: ({ item }) => {
        const row = this.row(item.dataset.line ?? '');
        item.replaceWith(row);
        this.placed(row);
      },
      onUpdate: ({ item }) => this.placed(item),
    });
  }

  get lines(): string[] {
    return [...this.list.querySelectorAll('li')].map((row) => row.dataset.line ?? '');
  }

  add(line: string): void {
    this.placed(this.list.appendChild(this.row(line)));
  }

  /** `current` is whether tiles go here. */
  label(place: number, of: number, current: boolean): void {
    this.title.textContent = `Order ${place}`;
    this.title.ariaPressed = String(current);
    this.list.ariaLabel = `Order ${place}`;
    this.remover.ariaLabel = this.remover.title = `Remove order ${place}`;
    this.remover.hidden = of === 1;
    this.root.classList.toggle('current', current);
  }

  private placed(row: HTMLElement): void {
    const place = [...this.list.children].indexOf(row) + 1;
    this.listener.chosen(this);
    this.listener.changed(`${row.dataset.line} is line ${place} of ${this.title.textContent}.`);
  }

  private row(line: string): HTMLLIElement {
    // The neighbour moves, not the row, so that the button keeps the focus.
    const up = (): void => {
      if (row.previousElementSibling) row.after(row.previousElementSibling);
      this.placed(row);
    };
    const down = (): void => {
      if (row.nextElementSibling) row.before(row.nextElementSibling);
      this.placed(row);
    };
    const remove = (): void => {
      const neighbour = row.nextElementSibling ?? row.previousElementSibling;
      (neighbour?.querySelector<HTMLElement>('button:last-child') ?? this.title).focus();
      row.remove();
      this.listener.changed(`Removed ${line}.`);
    };
    const row: HTMLLIElement = element(
      'li',
      { 'data-line': line },
      element('span', {}, line),
      iconButton('↑', `Move ${line} up`, up),
      iconButton('↓', `Move ${line} down`, down),
      iconButton('×', `Remove ${line}`, remove),
    );
    return row;
  }
}
