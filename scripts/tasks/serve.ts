import { settings } from '../../site/config/settings.ts';
import { serve } from '../serve.ts';

const port = process.env.PORT || '4321';
try {
  const { url } = await serve({ folder: settings.outDir, base: settings.base, port: Number(port) });
  console.log(`\nThe course is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  console.error(`Cannot serve on port ${port}: ${(error as Error).message}`);
  console.error('Set PORT to a free port, such as 4322.');
  process.exitCode = 2;
}
