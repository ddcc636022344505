/** Sucrase drops a namespace whole, values and all, so those with values are first made functions. */
import type { Node, TSModuleDeclaration } from '@babel/types';
import MagicString from 'magic-string';
import { parseTypeScript } from '../../../loop/language/typescript/parse-typescript.ts';
import { childrenOf, isOnlyTypes, spanOf } from '../../../loop/language/typescript/tree.ts';

/** TypeScript without such namespaces, line for line. */
export function withoutNamespaces(source: string): string {
  if (!/\b(namespace|module)\s+[\w$.]+\s*\{/.test(source)) return source;
  let statements: readonly Node[];
  try {
    statements = parseTypeScript(source).tree.body;
  } catch {
    // An answer is held to Sucrase's grammar, which is looser, and Sucrase reports its mistakes.
    return source;
  }
  const text = new MagicString(source);
  lowerAmong(statements, text);
  return text.toString();
}

/** `owner` is the namespace whose body these statements are. */
function lowerAmong(statements: readonly Node[], text: MagicString, owner?: string): void {
  const declared = new Set<string>();
  for (const statement of statements) {
    const exported = statement.type === 'ExportNamedDeclaration' && statement.declaration;
    const node = exported || statement;
    const { start, end } = spanOf(statement);
    const names = isOnlyTypes(node) ? [] : namesIn(node).filter((name) => !declared.has(name));
    const isNamespace = node.type === 'TSModuleDeclaration' && !isOnlyTypes(node);
    // A namespace may add to an earlier one, or to a class or a function, that is exported already.
    if (exported && (owner !== undefined || (isNamespace && names.length === 0))) {
      text.update(start, start + 'export'.length, ' ');
    }
    if (isNamespace) lower(node, text, names.length > 0);
    if (exported && owner !== undefined) {
      text.appendLeft(end, names.map((name) => exposing(owner, name)).join(''));
    }
    for (const name of names) declared.add(name);
  }
}

function lower(namespace: TSModuleDeclaration, text: MagicString, isNew: boolean): void {
  const [name = ''] = namesIn(namespace);
  let [opening, closing] = [`${isNew ? `var ${name}` : ''}; ((${name}) => `, `)(${name} ??= {});`];
  let owner = name;
  let { body } = namespace;
  while (body?.type === 'TSModuleDeclaration') {
    const [inner = ''] = namesIn(body);
    opening += `((${inner}) => `;
    closing = `)(${owner}.${inner} ??= {})${closing}`;
    owner = inner;
    body = body.body;
  }
  if (!body) return;
  const [{ start, end }, brace] = [spanOf(namespace), spanOf(body).start];
  text.update(start, brace, opening + text.original.slice(start, brace).replace(/[^\n]/g, ''));
  lowerAmong(body.body, text, owner);
  text.appendLeft(end, closing);
}

const exposing = (owner: string, name: string): string =>
  `;Object.defineProperty(${owner}, '${name}', { get: () => ${name}, set: ($) => { ${name} = $ }, enumerable: true, configurable: true });`;

/** The names that a declaration or a pattern binds. */
function namesIn(node: Node): string[] {
  if (node.type === 'Identifier') return [node.name];
  if (node.type === 'ObjectProperty') return namesIn(node.value);
  if (node.type === 'AssignmentPattern') return namesIn(node.left);
  if ('id' in node) return node.id ? namesIn(node.id) : [];
  const hasParts = /^(VariableDeclaration|ObjectPattern|ArrayPattern|RestElement)$/.test(node.type);
  return hasParts ? childrenOf(node).flatMap(namesIn) : [];
}
