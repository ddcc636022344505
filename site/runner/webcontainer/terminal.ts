import type { WebContainer } from '@webcontainer/api';
import { FitAddon } from '@xterm/addon-fit';
import { Terminal } from '@xterm/xterm';
import styles from '@xterm/xterm/css/xterm.css?inline';
import { element } from '../../shared/dom.ts';

/** A shell in the container. A shell that exits is followed by another. */
export async function openTerminal(screen: HTMLElement, instance: WebContainer): Promise<void> {
  document.head.append(element('style', {}, styles));
  const terminal = new Terminal({
    fontFamily: getComputedStyle(screen).getPropertyValue('--ll-mono'),
    fontSize: 13,
    screenReaderMode: true,
    minimumContrastRatio: 4.5,
  });
  const fit = new FitAddon();
  terminal.loadAddon(fit);
  // Tab completes names, so Shift+Tab is the keyboard's way out.
  terminal.attachCustomKeyEventHandler(({ key, shiftKey }) => !(key === 'Tab' && shiftKey));
  terminal.open(screen);
  new ResizeObserver(() => fit.fit()).observe(screen);

  for (let status = 0; status === 0; ) {
    const { cols, rows } = terminal;
    const shell = await instance.spawn('jsh', { terminal: { cols, rows } });
    const input = shell.input.getWriter();
    const listeners = [
      terminal.onData((text) => input.write(text)),
      terminal.onResize((size) => shell.resize(size)),
    ];
    shell.resize({ cols: terminal.cols, rows: terminal.rows });
    void shell.output.pipeTo(new WritableStream({ write: (text) => terminal.write(text) }));
    status = await shell.exit;
    for (const listener of listeners) listener.dispose();
  }
  terminal.writeln('\r\nThe shell has ended. Reload the page for a new one.');
}
