import { find } from './dom.ts';

/** The data that `EmbeddedData.astro` put in the page. */
export function embeddedData<Data>(name: string): Data {
  return JSON.parse(find(document, `script[data-name="${name}"]`).textContent);
}
