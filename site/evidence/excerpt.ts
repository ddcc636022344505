import { parser } from '@lezer/javascript';

const DECLARATIONS = new Set(['FunctionDeclaration', 'MethodDeclaration', 'ClassDeclaration']);
const NAMES = ['VariableDefinition', 'PropertyDefinition'];

/** A function, method or class of a TypeScript file, with its doc comment and without its indent. */
export function excerptOf(text: string, name: string) {
  const source = text.replaceAll('\r\n', '\n');
  const cursor = parser.configure({ dialect: 'ts' }).parse(source).cursor();
  while (cursor.next()) {
    const { node } = cursor;
    if (!DECLARATIONS.has(node.name)) continue;
    const own = NAMES.map((kind) => node.getChild(kind)).find(Boolean);
    if (!own || source.slice(own.from, own.to) !== name) continue;

    const whole = node.parent?.name === 'ExportDeclaration' ? node.parent : node;
    const comment = whole.prevSibling;
    const documented =
      comment?.name === 'BlockComment' && /^\n *$/.test(source.slice(comment.to, whole.from));
    const start = source.lastIndexOf('\n', documented ? comment.from : whole.from) + 1;
    const lines = source.slice(start, whole.to).split('\n');
    const indent = lines[0]?.search(/\S/);
    return {
      source: lines.map((line) => line.slice(indent)).join('\n'),
      firstLine: source.slice(0, start).split('\n').length,
    };
  }
  return undefined;
}
