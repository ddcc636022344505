import { createHash } from 'node:crypto';

export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
}

/** Spacing and line ends differ between two downloads of one answer. */
export function answerDigest(text: string | undefined): string {
  return digest((text ?? '').trim().replace(/\s+/g, ' '));
}
