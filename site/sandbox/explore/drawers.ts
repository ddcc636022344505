import { element, find } from '../../shared/dom.ts';

const NAMES = ['orders', 'predict'] as const;
type Name = (typeof NAMES)[number];

/** The two panels under a sandbox. Only one is open, as the orders would spoil a prediction. */
export class Drawers {
  private readonly root: HTMLElement;

  constructor(root: HTMLElement) {
    this.root = root;
  }

  get(name: Name): HTMLElement {
    return find(this.root, `.drawer.${name}`);
  }

  /** Whether it is open now. */
  toggle(name: Name): boolean {
    const opens = Boolean(this.get(name).hidden);
    for (const each of NAMES) this.setOpen(each, opens && each === name);
    this.get('orders').replaceChildren(element('p', {}, 'Trying every way that timing could go…'));
    return opens;
  }

  close(name: Name): void {
    this.setOpen(name, false);
  }

  /** Drops what was found out about a program that has since changed. */
  outdate(): void {
    this.close('orders');
    find(this.root, '.verdict').replaceChildren();
  }

  private setOpen(name: Name, isOpen: boolean): void {
    this.get(name).hidden = !isOpen;
    find(this.root, `[data-action=${name}]`).ariaExpanded = String(isOpen);
  }
}
