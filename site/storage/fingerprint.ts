/** A short name for a text, to notice that it has changed: its length and its FNV-1a hash. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return `${text.length}-${(hash >>> 0).toString(36)}`;
}
