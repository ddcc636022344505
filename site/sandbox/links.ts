import { withBase } from '../shared/addresses.ts';
import { element } from '../shared/dom.ts';
import type { Setup } from './model/setup.ts';
import { ShareLinkError, toFragment } from './share-link.ts';
import type { Notices } from './view/notices.ts';

/** Shows a link to the playground that holds this setup, and copies it if the browser allows. */
export async function share(setup: Setup, notices: Notices): Promise<void> {
  const { href } = new URL(withBase('/playground/') + toFragment(setup), location.href);
  const isCopied = await navigator.clipboard?.writeText(href).then(
    () => true,
    () => false,
  );
  const field = element('input', {
    class: 'll-field',
    'aria-label': 'Share link',
    readonly: '',
    value: href,
  });
  field.onfocus = () => field.select();
  const lead = isCopied ? 'Link copied.' : 'Copy this link.';
  notices.say('good', `${lead} It holds the code and the settings.`, field);
}

/** Whether the address is one that this very page links to, as the gallery does. */
export function isOwnLink(): boolean {
  return [...document.links].some((link) => link.getAttribute('href') === location.hash);
}

/** Puts the setup in the address, so that a reload or the Back button finds it again. */
export function keepInAddress(setup: Setup): void {
  try {
    history.replaceState(null, '', toFragment(setup));
  } catch (error) {
    if (!(error instanceof ShareLinkError)) throw error;
    history.replaceState(null, '', location.pathname);
  }
}
