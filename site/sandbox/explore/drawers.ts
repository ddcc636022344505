import { element, find } from '../../shared/dom.ts';

const NAMES = ['orders', 'predict'] as const;
type Name = (typeof NAMES)[number];

/** The two panels under a sandbox. Only one is open, as the orders would spoil a prediction. */
export class Drawers {
  open: Name | undefined;
  private readonly root: HTMLElement;

  constructor(root: HTMLElement) {
    this.root = root;
  }

  get(name: Name): HTMLElement {
    return find(this.root, `.drawer.${name}`);
  }

  /** Whether it is open now. */
  toggle(name: Name): boolean {
    this.show(this.open === name ? undefined : name);
    this.get('orders').replaceChildren(element('p', {}, 'Trying every way that timing could go…'));
    return this.open === name;
  }

  closeOrders(): void {
    if (this.open === 'orders') this.show(undefined);
  }

  /** Drops what was found out about a program that has since changed. */
  outdate(): void {
    this.closeOrders();
    find(this.root, '.verdict').replaceChildren();
  }

  private show(open: Name | undefined): void {
    this.open = open;
    for (const name of NAMES) {
      this.get(name).hidden = name !== open;
      find(this.root, `[data-action=${name}]`).ariaExpanded = String(name === open);
    }
  }
}
