/** Bad usage or input. The CLI prints the message without a stack, and exits with status 2. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
