/**
 * Keeps every sandbox's code across the reload that isolates the page. `history.state` will not
 * do: Chromium drops it when a reload changes the page's opener policy.
 */
const KEY = `looplab.resume.v2.${location.pathname}`;

function take(): string | null {
  try {
    const text = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return text;
  } catch {
    // Where storage is blocked there is no service worker, and so no such reload.
    return null;
  }
}

/** What the page kept just before this load, if anything. */
export const keptText = take();

export const keep = (text: string): void => sessionStorage.setItem(KEY, text);
