import { expect } from '@playwright/test';

/** One sandbox, as a reader and a screen reader see it. */
export function sandboxIn(page, index = 0) {
  const root = page.getByRole('group', { name: 'Sandbox', exact: true }).nth(index);
  const button = (name) => root.getByRole('button', { name, exact: true });
  const code = root.getByRole('textbox', { name: 'Code' });
  const log = root.getByRole('log', { name: 'Output' });
  const outcome = root.locator('.outcome');
  return {
    root,
    button,
    code,
    log,
    outcome,
    lines: log.locator('> div'),
    notice: root.locator('.notice'),
    sentence: root.locator('.sentence'),
    slider: root.getByRole('slider', { name: 'Step' }),
    chips: (panel) => root.getByRole('group', { name: panel, exact: true }).locator('.chip'),
    source: () =>
      root.locator('.views code-editor').evaluate(async (editor) => {
        await customElements.whenDefined('code-editor');
        return editor.value;
      }),
    async run(source?) {
      if (source !== undefined) await code.fill(source);
      await button('Run').click();
      await expect(outcome).toHaveText(/exit status|stopped/);
    },
  };
}

export async function openPlayground(page, address = 'playground/') {
  await page.goto(address);
  return sandboxIn(page);
}
