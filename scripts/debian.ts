import which from 'which';
import { statusOf } from './run.js';

/** Installs a package for root on Debian, as in a container. Anywhere else it does nothing. */
export async function installIfRootOnDebian(name: string): Promise<void> {
  const apt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
  if (!apt) return;
  await statusOf(apt, ['update', '-qq']);
  await statusOf(apt, ['install', '-qq', '--yes', '--no-install-recommends', name], {
    DEBIAN_FRONTEND: 'noninteractive',
  });
}
