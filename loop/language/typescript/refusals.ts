/** TypeScript that Node will not run. Each message opens with Node's own, which people search for. */
import type { Node } from '@babel/types';
import { type ProgramSyntaxError, syntaxErrorAt } from '../syntax/syntax-error.ts';
import type { Erasable } from './erasable.ts';
import { childrenOf, spanOf } from './tree.ts';

const unsupported = (what: string, advice: string): string =>
  `TypeScript ${what} is not supported in strip-only mode. Node only removes types: ${advice}.`;

const NEEDS_NEW_CODE: Partial<Record<Node['type'], string>> = {
  TSEnumDeclaration: unsupported('enum', 'use an object with `as const`'),
  TSModuleDeclaration: unsupported('namespace declaration', 'move its values out of it'),
  TSParameterProperty: unsupported('parameter property', 'declare the field, and assign to it'),
  TSImportEqualsDeclaration: unsupported('import equals declaration', 'use `const` or `import`'),
  TSExportAssignment: unsupported('export assignment', 'use `module.exports` or `export default`'),
  TSTypeAssertion: unsupported('angle-bracket assertion', 'write `value as Type`'),
};

/** Throws if this piece of code, which is in no declaration of types, would need new code. */
export function checkErasable(node: Node, { source }: Erasable): void {
  const message = NEEDS_NEW_CODE[node.type];
  const place = node.type === 'TSParameterProperty' ? node.parameter : node;
  if (message !== undefined) throw syntaxErrorAt(source, spanOf(place).start, message);
}

/** Throws at the first mistake that Babel leaves to the type checker, and Node's parser does not. */
export function checkGrammar(node: Node, erasable: Erasable): void {
  const message = mistakeIn(node);
  if (message !== undefined) throw syntaxErrorAt(erasable.source, spanOf(node).start, message);
  for (const child of childrenOf(node)) checkGrammar(child, erasable);
}

function mistakeIn(node: Node): string | undefined {
  const when = (isWrong: unknown, message: string): string | undefined =>
    isWrong ? message : undefined;
  switch (node.type) {
    case 'TSModuleDeclaration':
      return when(
        node.kind === 'module' && node.id.type === 'Identifier',
        '`module` keyword is not supported. Use `namespace` instead.',
      );
    case 'AssignmentPattern':
      return when(
        'optional' in node.left && node.left.optional,
        'A parameter cannot have both a question mark and a default value',
      );
    case 'ForInStatement':
    case 'ForOfStatement':
      return when(
        node.left.type === 'VariableDeclaration' &&
          node.left.declarations.some(({ id }) => 'typeAnnotation' in id && id.typeAnnotation),
        'The variable of a for...in or for...of loop cannot have a type',
      );
    case 'ClassProperty':
      return when(node.declare && node.value, 'A field with `declare` cannot have a value');
    case 'TSInterfaceDeclaration':
      return when(
        node.typeParameters?.params.some((parameter) => parameter.const),
        "An interface's type parameter cannot be `const`",
      );
    case 'ClassMethod':
    case 'ObjectMethod':
    case 'TSDeclareMethod':
      return (
        when(node.kind === 'constructor' && node.returnType, 'A constructor has no return type') ??
        when(
          (node.kind === 'get' || node.kind === 'set') && node.typeParameters,
          'An accessor cannot have type parameters',
        ) ??
        when(
          !('body' in node) && node.params.some(({ type }) => type === 'TSParameterProperty'),
          'A parameter property is only allowed in a constructor that has a body',
        )
      );
    default:
      return undefined;
  }
}

/** Binary operators, loosest first. */
const PRECEDENCE = ['??', '||', '&&', '|', '^', '&', '== != === !==', '< <= > >= in instanceof']
  .concat('<< >> >>>', '+ -', '* / %', '**')
  .map((level) => level.split(' '));
const precedenceOf = (operator: string): number =>
  PRECEDENCE.findIndex((level) => level.includes(operator));

/** Without its type, `1 + 1 as number * 2` groups in another way. Node 26 refuses it for that. */
export function regroupingAt(assertion: Node, erasable: Erasable): ProgramSyntaxError | undefined {
  let inner = assertion;
  while (inner.type === 'TSAsExpression' || inner.type === 'TSSatisfiesExpression') {
    inner = inner.expression;
  }
  if (inner.type !== 'BinaryExpression' && inner.type !== 'LogicalExpression') return undefined;
  const { start, end } = spanOf(assertion);
  const next = erasable.text(erasable.tokenFrom(end));
  if (next !== '**' && precedenceOf(next) <= precedenceOf(inner.operator)) return undefined;
  const what = 'assertion that changes how operators group';
  return syntaxErrorAt(erasable.source, start, unsupported(what, 'put it in parentheses'));
}
