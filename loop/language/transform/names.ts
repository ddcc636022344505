import type { AnyNode } from 'acorn';
import { type Ancestry, parentOf } from './editor.ts';
import type { FunctionNode } from './scopes.ts';

const NAMING_OPERATORS = ['=', '||=', '&&=', '??='];

/** The function's `name`, where the source alone settles it. */
export function functionName(node: FunctionNode, path: Ancestry): string {
  if (node.id) return node.id.name;
  const parent = parentOf(path);
  switch (parent.type) {
    case 'VariableDeclarator':
      return variableName(parent.id);
    case 'AssignmentPattern':
      return variableName(parent.left);
    case 'AssignmentExpression':
      return NAMING_OPERATORS.includes(parent.operator) && parent.start === parent.left.start
        ? variableName(parent.left)
        : '';
    case 'Property':
    case 'PropertyDefinition':
    case 'MethodDefinition':
      return parent.computed ? '' : keyName(parent.key);
    case 'ExportDefaultDeclaration':
      return 'default';
    default:
      return '';
  }
}

function variableName(target: AnyNode): string {
  return target.type === 'Identifier' ? target.name : '';
}

export function keyName(key: AnyNode): string {
  if (key.type === 'PrivateIdentifier') return `#${key.name}`;
  return key.type === 'Literal' ? String(key.value) : variableName(key);
}

/** How V8 shows an expression in an error message. */
export function expressionText(node: AnyNode): string {
  switch (node.type) {
    case 'Identifier':
      return node.name;
    case 'ThisExpression':
      return 'this';
    case 'Literal':
      return String(node.raw);
    case 'MemberExpression':
      return node.computed
        ? `${expressionText(node.object)}[${expressionText(node.property)}]`
        : `${expressionText(node.object)}.${keyName(node.property)}`;
    case 'CallExpression':
      return `${expressionText(node.callee)}(...) is not a function or its return value`;
    default:
      return '(intermediate value)';
  }
}
