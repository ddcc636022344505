/** WebContainer boots only in a cross-origin isolated page, and must be told the page's policy. */
export const EMBEDDER_POLICY = 'require-corp';

export const ISOLATION_HEADERS: Record<string, string> = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': EMBEDDER_POLICY,
};
