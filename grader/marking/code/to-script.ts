import { parseExpressionAt } from 'acorn';
import { type Transform, transform } from 'sucrase';
import { asFunction } from './assemble.ts';

/**
 * An answer as the body of a CommonJS module, line for line. It may be JavaScript or TypeScript,
 * with `module.exports` or `export`. Throws a `SyntaxError` that names the line.
 */
export function toScript(answer: string): string {
  const source = answer.replace(/^#!.*/, '');
  try {
    return compile(source, ['typescript']);
  } catch {
    // Only now, because rewriting `import` and `export` also turns on strict mode.
    return compile(source, ['typescript', 'imports']);
  }
}

function compile(source: string, transforms: Transform[]): string {
  const { code } = transform(source, { transforms, disableESTransforms: true });
  const wrapped = asFunction(code);
  const parsed = parseExpressionAt(wrapped, 0, { ecmaVersion: 'latest' });
  if (parsed.type !== 'FunctionExpression' || parsed.end !== wrapped.length) {
    throw new SyntaxError('A closing brace has no opening one');
  }
  return code;
}
