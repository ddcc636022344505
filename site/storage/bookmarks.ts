const PREFIX = 'looplab.bookmark.v1.';

/** Which record one tab was showing, so that a reload does not swap it for another tab's. */
export class Bookmarks {
  private readonly open: () => Storage;

  constructor(open: () => Storage = () => sessionStorage) {
    this.open = open;
  }

  get(name: string): string | null {
    try {
      return this.open().getItem(PREFIX + name);
    } catch {
      return null;
    }
  }

  set(name: string, id: string): void {
    try {
      this.open().setItem(PREFIX + name, id);
    } catch {
      // Without a bookmark, the newest record is shown.
    }
  }
}
