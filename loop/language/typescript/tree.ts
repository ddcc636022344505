import type { Node } from '@babel/types';
import type { Span } from './erasable.ts';

export function spanOf({ start, end }: Node): Span {
  return { start: start ?? 0, end: end ?? 0 };
}

/** In the order of the source. */
export function childrenOf(node: Node): Node[] {
  return Object.values(node)
    .flat()
    .filter((value): value is Node => typeof value?.type === 'string')
    .sort((a, b) => spanOf(a).start - spanOf(b).start);
}

/** A statement or a class member of which nothing is left at run time. */
export function isOnlyTypes(node: Node): boolean {
  switch (node.type) {
    case 'TSDeclareFunction':
    case 'TSDeclareMethod':
    case 'TSIndexSignature':
      return true;
    case 'ImportDeclaration':
    case 'TSImportEqualsDeclaration':
      return node.importKind === 'type';
    case 'ExportAllDeclaration':
      return node.exportKind === 'type';
    case 'ExportNamedDeclaration':
      return node.declaration ? isOnlyTypes(node.declaration) : node.exportKind === 'type';
    case 'ExportDefaultDeclaration':
      return isOnlyTypes(node.declaration);
    case 'ClassProperty':
    case 'ClassAccessorProperty':
    case 'ClassMethod':
      return node.abstract === true || isDeclared(node);
    default:
      return isDeclared(node) || holdsNoValue(node);
  }
}

const isDeclared = (node: Node): boolean => 'declare' in node && node.declare === true;

/** Stricter than `isOnlyTypes`: to Node, even a `declare const` gives a namespace a value. */
function holdsNoValue(node: Node | null | undefined): boolean {
  switch (node?.type) {
    case 'TSInterfaceDeclaration':
    case 'TSTypeAliasDeclaration':
      return true;
    case 'TSModuleDeclaration':
      return node.id.type === 'StringLiteral' || holdsNoValue(node.body);
    case 'TSModuleBlock':
      return node.body.every((statement) =>
        holdsNoValue(
          statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement,
        ),
      );
    default:
      return false;
  }
}
