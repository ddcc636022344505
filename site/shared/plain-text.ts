/** Keeps a phone's keyboard from capitalising or correcting code and answers. */
export const PLAIN_TEXT = {
  autocapitalize: 'off',
  autocomplete: 'off',
  autocorrect: 'off',
  spellcheck: 'false',
} as const;
