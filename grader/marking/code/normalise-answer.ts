/** Line ends and trailing space differ from editor to editor, and must not change a mark. */
export function normaliseAnswer(answer: string): string {
  return answer
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .trimEnd();
}
