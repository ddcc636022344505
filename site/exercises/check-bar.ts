import { callout, find } from '../shared/dom.ts';

/**
 * Wires Check, Stop and Ctrl+Enter to `check`, which gives the note to show. A note is dimmed as
 * soon as the answer changes. Returns a function that clears it, and drops a check under way.
 */
export function onCheck(
  root: HTMLElement,
  check: (signal: AbortSignal) => Promise<Node>,
): () => void {
  const [button, stop, verdict] = [
    find(root, '.check'),
    find(root, '.stop'),
    find(root, '.marking'),
  ];
  let running: AbortController | undefined;
  const say = (text: string): void => verdict.replaceChildren(callout('', text));

  const run = async (): Promise<void> => {
    if (running) return;
    running = new AbortController();
    const { signal } = running;
    button.ariaDisabled = 'true';
    stop.hidden = false;
    verdict.classList.remove('outdated');
    say('Checking…');
    try {
      const note = await check(signal);
      signal.throwIfAborted();
      verdict.replaceChildren(note);
      verdict.scrollIntoView({ block: 'nearest' });
    } catch (error) {
      if (!signal.aborted)
        say(`The check could not run: ${(error as Error).message} Reload the page and try again.`);
    }
    if (stop.matches(':focus')) button.focus();
    button.ariaDisabled = 'false';
    stop.hidden = true;
    running = undefined;
  };

  button.addEventListener('click', run);
  stop.addEventListener('click', () => {
    running?.abort();
    say('Stopped. Nothing was marked.');
  });
  root.addEventListener('commit', run);
  root.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
    if (key === 'Enter' && (ctrlKey || metaKey)) void run();
  });
  root.addEventListener('edit', () => verdict.classList.add('outdated'));
  return () => {
    running?.abort();
    verdict.replaceChildren();
  };
}
