import { createInterface } from 'node:readline';

export interface Keyboard {
  /** Undefined at the end of the input, or after Ctrl+C. */
  ask(prompt: string): Promise<string | undefined>;
  close(): void;
}

/** Lines that arrive before they are asked for, as from a pipe, wait their turn. */
export function openKeyboard(): Keyboard {
  const reader = createInterface({ input: process.stdin, output: process.stdout });
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  const close = (): void => reader.close();
  reader.on('SIGINT', close).on('close', () => {
    isOpen = false;
    process.off('SIGINT', close);
  });
  process.on('SIGINT', close);
  return {
    close,
    async ask(prompt) {
      reader.setPrompt(prompt);
      if (isOpen) reader.prompt();
      else process.stdout.write(prompt);
      const { done, value } = await lines.next();
      // Only a terminal echoes the end of a line.
      if (done || !process.stdin.isTTY) process.stdout.write('\n');
      return done ? undefined : value;
    },
  };
}
