/** Any function that a program hands over. */
export type Callback = (...args: never[]) => unknown;
