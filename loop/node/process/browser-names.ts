const BROWSER_ONLY = new Set([
  'window',
  'self',
  'document',
  'location',
  'alert',
  'confirm',
  'prompt',
  'requestAnimationFrame',
  'cancelAnimationFrame',
  'requestIdleCallback',
  'cancelIdleCallback',
  'MutationObserver',
  'IntersectionObserver',
  'ResizeObserver',
  'XMLHttpRequest',
  'addEventListener',
  'postMessage',
  'scheduler',
  'Worker',
]);

/** For a puzzle that was written for a web page: why Node does not know one of its names. */
export function browserOnlyNote(error: unknown): string | undefined {
  if (!(error instanceof ReferenceError)) return undefined;
  const name = /^(\w+) is not defined$/.exec(error.message)?.[1];
  if (name === undefined || !BROWSER_ONLY.has(name)) return undefined;
  return `\`${name}\` is browser-only: Node has no such global, and fails in the same way. This program was written for a web page, whose event loop has other rules.`;
}
