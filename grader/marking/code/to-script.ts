import { type AnyNode, parse } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import { type Transform, transform } from 'sucrase';
import { declaredNames } from '../../../loop/language/syntax/parse.ts';
import { enclosingFunction } from '../../../loop/language/transform/scopes.ts';
import { withoutNamespaces } from './namespaces.ts';

/** An answer as the body of a CommonJS module, line for line. */
export interface AnswerScript {
  readonly code: string;
  /** Whether it has a top-level `await`. */
  readonly awaits: boolean;
}

/** What an ES module may declare for itself, and a CommonJS one is given. */
const WRAPPER_NAMES = ['require', 'module', 'exports'];
const IMPORT_META =
  "Object({ url: 'file://' + __filename, filename: __filename, dirname: __dirname, main: false })";

/**
 * The answer may be JavaScript or TypeScript, enums and namespaces included, and may use
 * `module.exports` or `export`. Throws a `SyntaxError` that names the line.
 */
export function toScript(answer: string): AnswerScript {
  const source = answer.replace(/^#!.*/, '');
  // JavaScript is left as it is, since TypeScript reads `a < b > (c)` in another way.
  const plain = parses(source, 'commonjs') || parses(source, 'module');
  const code = plain ? source : rewrite(withoutNamespaces(source), 'typescript');
  if (parses(code, 'commonjs')) return { code, awaits: false };
  // A module is tried last, because its strict mode refuses some scripts.
  return fromModule(code);
}

export function treeOf(source: string, sourceType: 'commonjs' | 'module'): AnyNode {
  return parse(source, { ecmaVersion: 'latest', sourceType });
}

function parses(source: string, sourceType: 'commonjs' | 'module'): boolean {
  try {
    treeOf(source, sourceType);
    return true;
  } catch {
    return false;
  }
}

function rewrite(source: string, what: Transform): string {
  return transform(source, { transforms: [what], disableESTransforms: true }).code;
}

function fromModule(source: string): AnswerScript {
  const tree = treeOf(source, 'module');
  const statements = tree.type === 'Program' ? tree.body : [];
  const redeclared = statements
    .flatMap((each) => (each.type === 'VariableDeclaration' ? declaredNames(each) : []))
    .filter((name) => WRAPPER_NAMES.includes(name));
  const text = new MagicString(source);
  let awaits = false;
  fullAncestor(tree, (node, _state, path) => {
    awaits ||= isAwait(node) && enclosingFunction(path) === undefined;
    if (node.type === 'MetaProperty' && node.meta.name === 'import') {
      text.update(node.start, node.end, IMPORT_META);
    } else if (node.type === 'Identifier' && redeclared.includes(node.name)) {
      const parent = path.at(-2);
      const key = parent?.type === 'Property' && parent.shorthand ? `${node.name}: ` : '';
      text.update(node.start, node.end, `${key}${node.name}$`);
    }
  });
  return { code: rewrite(text.toString(), 'imports'), awaits };
}

function isAwait(node: AnyNode): boolean {
  if (node.type === 'ForOfStatement') return node.await;
  if (node.type === 'VariableDeclaration') return node.kind === 'await using';
  return node.type === 'AwaitExpression';
}
