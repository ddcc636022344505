/** Scripts that make a page's storage fail, by a word of the warning that each should bring. */
export const TROUBLES = {
  full: () => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler ${key}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
  blocks: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    });
  },
};
