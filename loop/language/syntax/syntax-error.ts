/** The program cannot be parsed. `line` and `column` count from 1. */
export class ProgramSyntaxError extends SyntaxError {
  readonly line: number;
  readonly column: number;

  constructor(message: string, line: number, column: number) {
    super(message);
    this.line = line;
    this.column = column;
  }
}

/** Characters that web pages and word processors put in place of plain ones. */
const LOOKALIKES: readonly [RegExp, string, string][] = [
  [/[‘’‚]/, 'curly quote', "a straight quote (')"],
  [/[“”„]/, 'curly quote', 'a straight quote (")'],
  [/[–—−]/, 'dash', 'a hyphen (-)'],
  [/…/, 'ellipsis', 'three dots (...)'],
  [/\u200b/, 'zero-width space', 'nothing'],
];

/** Acorn's messages, and V8's for the same mistakes. */
const V8_WORDS: readonly [RegExp, string][] = [
  [
    /^Unexpected character.*|^Unterminated (string constant|comment)$/s,
    'Invalid or unexpected token',
  ],
  [/^Identifier directly after number$/, 'Invalid or unexpected token'],
  [/^Unterminated template.*/, 'Unexpected end of input'],
  [/^Unterminated regular expression$/, 'Invalid regular expression: missing /'],
  [/^'import' and 'export' may appear only with.*/, 'Cannot use import statement outside a module'],
  [/^Cannot use 'import.meta' outside a module$/, "Cannot use 'import.meta' outside a module"],
  [/^Cannot use keyword 'await' outside an async function$/, 'Unexpected reserved word'],
  [/^'return' outside of function$/, 'Illegal return statement'],
  [/^Unsyntactic (break|continue)$/, 'Illegal $1 statement'],
  [/^Assigning to rvalue$/, 'Invalid left-hand side in assignment'],
  [/^Missing catch or finally clause$/, 'Missing catch or finally after try'],
];

const MISPLACED_AWAIT =
  'await is only valid in async functions and the top level bodies of modules';

/** Rewords a parser's complaint about `source` at `offset`. */
export function syntaxErrorAt(
  source: string,
  offset: number,
  complaint: string,
): ProgramSyntaxError {
  const before = source.slice(0, offset);
  const lines = before.split(/\r\n|[\n\r\u2028\u2029]/);
  const message = reword(complaint.replace(/ \(\d+:\d+\)$/, ''), before, source.slice(offset));
  return new ProgramSyntaxError(message, lines.length, (lines.at(-1) ?? '').length + 1);
}

function reword(complaint: string, before: string, rest: string): string {
  // A string that opens with a straight quote may close with a curly one.
  const suspects = complaint.startsWith('Unterminated string')
    ? (/^.*?([‘’“”])[^‘’“”\n]*$/m.exec(rest.split('\n', 1)[0] ?? '')?.[1] ?? '')
    : rest.charAt(0);
  const lookalike = LOOKALIKES.find(([pattern]) => pattern.test(suspects));
  if (lookalike !== undefined) {
    const [, name, plain] = lookalike;
    return `Invalid or unexpected token: the ${name} ${suspects} probably came from a web page or a word processor. Replace it with ${plain}.`;
  }
  if (complaint.startsWith("'import' and 'export'") && rest.startsWith('export')) {
    return "Unexpected token 'export'";
  }
  if (complaint.startsWith('Unexpected token')) {
    return /\bawait\s*$/.test(before.slice(-40)) ? MISPLACED_AWAIT : unexpected(rest);
  }
  const words = V8_WORDS.find(([pattern]) => pattern.test(complaint));
  return words === undefined ? complaint : complaint.replace(...words);
}

const KEYWORD =
  /^(break|case|catch|class|const|continue|default|do|else|export|finally|for|function|if|import|in|new|return|switch|this|throw|try|typeof|var|while)$/;

function unexpected(rest: string): string {
  const token = /^([\p{ID_Continue}$]+|=>|[=!]==?|&&|\|\||\.{3}|.)/su.exec(rest)?.[0];
  if (token === undefined) return 'Unexpected end of input';
  if (/^\d/.test(token)) return 'Unexpected number';
  if (/^['"]/.test(token)) return 'Unexpected string';
  const isName = /^[\p{ID_Start}$_]/u.test(token) && !KEYWORD.test(token);
  return `Unexpected ${isName ? 'identifier' : 'token'} '${token}'`;
}
