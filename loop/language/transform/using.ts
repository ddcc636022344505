/** `using` and `await using` become `const`, in a `try` that disposes of them: see `Resources`. */
import type { AnyNode, ForOfStatement, VariableDeclaration } from 'acorn';
import { type Ancestry, type Editor, parentOf, type Span } from './editor.ts';

function isUsing(node: AnyNode): node is VariableDeclaration {
  return node.type === 'VariableDeclaration' && node.kind.endsWith('using');
}

function awaits({ kind }: VariableDeclaration): boolean {
  return kind === 'await using';
}

export function rewriteUsing(editor: Editor, node: VariableDeclaration, path: Ancestry): void {
  if (!isUsing(node)) return;
  const parent = parentOf(path);
  if (parent.type === 'ForStatement') editor.refuse(node, 'using in the head of a for loop');
  if (parent.type === 'Program' && parent.sourceType === 'module') {
    editor.refuse(node, "using at a module's top level");
  }
  editor.replace(editor.token(node.start), 'const');
  if (awaits(node)) editor.replace(editor.token(node.start, 1), '');
  for (const { init } of node.declarations) {
    if (init) editor.pass(init, `ᐅusing.add(${awaits(node)},`);
  }
}

/** For the statements of a block, once each has been rewritten. */
export function disposeAfter(editor: Editor, statements: readonly AnyNode[]): void {
  const declarations = statements.filter(isUsing);
  const [first, last] = [statements.find((each) => !('directive' in each)), statements.at(-1)];
  if (declarations.length === 0 || !first || !last) return;
  surround(editor, { start: first.start, end: last.end }, declarations.some(awaits), '');
}

export function disposeAfterEachTurn(editor: Editor, { left, body }: ForOfStatement): void {
  const id = isUsing(left) ? left.declarations[0]?.id : undefined;
  if (!isUsing(left) || id?.type !== 'Identifier') return;
  surround(editor, body, awaits(left), `ᐅusing.add(${awaits(left)},${id.name});`);
}

function surround(editor: Editor, span: Span, pauses: boolean, opening: string): void {
  const dispose = pauses ? 'yield*ᐅusing.disposeAsync()' : 'ᐅusing.dispose()';
  editor.wrap(
    span,
    `const ᐅusing=ᐅ.resources();try{${opening}`,
    `}catch(ᐅerror){ᐅusing.fail(ᐅerror)}finally{${dispose}}`,
  );
}
