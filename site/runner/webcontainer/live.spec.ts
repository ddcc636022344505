import { test } from '@playwright/test';
import { launchOptions } from '../../../scripts/chromium.ts';
import { openPlayground } from '../../testing/sandbox.ts';
import { expectSwapToChangeOutput } from './testing/swap-phases.ts';

test.skip(
  process.env.LOOPLAB_LIVE_WEBCONTAINER !== '1',
  "Set LOOPLAB_LIVE_WEBCONTAINER=1 to use StackBlitz's host",
);
test.use({ launchOptions: launchOptions({ online: true }) });

test('the real WebContainer runs the loop, and an edit to it changes the output', async ({
  page,
}) => {
  test.slow();
  await expectSwapToChangeOutput(await openPlayground(page), 200_000);
});
