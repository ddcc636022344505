import loadLexer from './cjs-lexer.generated.js';

interface Lexer {
  parse(source: string): { exports: string[]; reexports: string[] };
}

let lexer: Lexer | undefined;

/**
 * What a module may import by name from a CommonJS file. Node decides before it runs the file,
 * with this same lexer, so a name that is only computed is not among them.
 */
export function lexExports(source: string): ReturnType<Lexer['parse']> {
  lexer ??= (loadLexer as () => Lexer)();
  try {
    return lexer.parse(source);
  } catch {
    return { exports: [], reexports: [] };
  }
}
