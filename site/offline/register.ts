import { withBase } from '../shared/addresses.ts';
import { SERVICE_WORKER } from './names.ts';

const WORDS = {
  saving: 'Saving the course for use offline…',
  updating: 'Updating the offline copy…',
  ready: '✓ Ready offline: the whole course is saved in this browser.',
  failed: 'The course is not saved for use offline. The next page that you open tries again.',
  refused: 'This browser keeps no offline copy of the course.',
};

/** Starts the service worker, and says in `line` how far its copy of the course has come. */
export async function keepOfflineCopy(line: HTMLElement): Promise<void> {
  const registration = await navigator.serviceWorker
    ?.register(withBase(SERVICE_WORKER))
    .catch(() => undefined);
  if (!registration) {
    line.textContent = WORDS.refused;
    return;
  }
  // A worker is installed only once it has every file.
  const show = (): void => {
    const { installing, waiting, active } = registration;
    const pending = [installing, waiting].find((worker) => worker && worker.state !== 'redundant');
    pending?.addEventListener('statechange', show);
    if (pending) line.textContent = active ? WORDS.updating : WORDS.saving;
    else line.textContent = active ? WORDS.ready : WORDS.failed;
  };
  registration.addEventListener('updatefound', show);
  show();
}
