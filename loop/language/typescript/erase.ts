/**
 * Blanks out types as Node's own stripper does. Where that would join two statements, or leave a
 * line break that JavaScript forbids, a `;` or a parenthesis takes the place of a blank.
 */
import type { ArrowFunctionExpression, Class, Node } from '@babel/types';
import type { ProgramSyntaxError } from '../syntax/syntax-error.ts';
import { Erasable, type Span } from './erasable.ts';
import { parseTypeScript } from './parse-typescript.ts';
import { checkErasable, checkGrammar, regroupingAt } from './refusals.ts';
import { childrenOf, isOnlyTypes, spanOf } from './tree.ts';

export interface Stripped {
  /** JavaScript. */
  readonly source: string;
  /** An assertion that Node 26 refuses, and earlier ones strip. */
  readonly regrouping?: ProgramSyntaxError | undefined;
}

type Member = Extract<Node, { type: `Class${string}`; key: Node }>;

const MODIFIERS = ['public', 'protected', 'private', 'readonly', 'override'];
/** Tokens that would continue the line before them. Node overlooks a template with a `${}`. */
const CONTINUES_EXPRESSION = /^([([]|`(\\.|\$(?!\{)|[^\\$`])*`)/s;
const CONTINUES_STATEMENT = /^([+-]$|\/.)/;

/** Throws a `ProgramSyntaxError`. */
export function eraseTypes(source: string): Stripped {
  const { tree, tokens } = parseTypeScript(source);
  const erasable = new Erasable(source, tokens);
  checkGrammar(tree, erasable);
  const eraser = new Eraser(erasable);
  eraser.visit(tree, tree);
  return { source: erasable.toString(), regrouping: eraser.regrouping };
}

class Eraser {
  regrouping: ProgramSyntaxError | undefined;
  private readonly erasable: Erasable;

  constructor(erasable: Erasable) {
    this.erasable = erasable;
  }

  visit(node: Node, parent: Node): void {
    if (isOnlyTypes(node)) this.declaration(node, parent);
    else if (/^TSType(Annotation|Parameter)/.test(node.type)) this.erasable.blank(spanOf(node));
    else if (isTypeInList(node, parent)) this.listItem(spanOf(node));
    else if (node.type !== 'TSExpressionWithTypeArguments') {
      checkErasable(node, this.erasable);
      this.code(node, parent);
      for (const child of childrenOf(node)) this.visit(child, node);
    }
  }

  /** The marks of TypeScript that are no nodes of their own. */
  private code(node: Node, parent: Node): void {
    const { erasable } = this;
    const { start, end } = spanOf(node);
    switch (node.type) {
      case 'TSAsExpression':
      case 'TSSatisfiesExpression':
        this.assertion(node);
        break;
      case 'TSNonNullExpression':
        erasable.blank({ start: end - 1, end });
        break;
      case 'Identifier':
      case 'ObjectPattern':
      case 'ArrayPattern':
        if (node.optional || (parent.type === 'VariableDeclarator' && parent.definite)) {
          const mark = erasable.tokenBefore(
            node.typeAnnotation ? spanOf(node.typeAnnotation).start : end,
          );
          if (mark.start > start) erasable.blank(mark);
        }
        break;
      case 'ArrowFunctionExpression':
        this.arrow(node, parent);
        break;
      case 'ClassDeclaration':
      case 'ClassExpression':
        this.classHead(node);
        break;
      default:
        if (parent.type === 'ClassBody' && 'key' in node) this.member(node as Member);
    }
  }

  private declaration(node: Node, parent: Node): void {
    const { erasable } = this;
    const span = spanOf(node);
    erasable.blank(span);
    if (/^(If|For|While|DoWhile)/.test(parent.type)) erasable.overwrite(span.start, ';');
    const before = erasable.tokenBefore(span.start);
    if (parent.type === 'ClassBody' || before.end === 0) return;
    if (this.nextLineContinues(span.end, CONTINUES_STATEMENT)) {
      // The `;` before it may belong to another declaration of types, and so be blank by now.
      erasable.overwrite(erasable.text(before) === ';' ? before.start : span.start, ';');
    }
  }

  private assertion(
    node: Extract<Node, { type: 'TSAsExpression' | 'TSSatisfiesExpression' }>,
  ): void {
    const { erasable } = this;
    const span = { start: spanOf(node.expression).end, end: spanOf(node).end };
    erasable.blank(span);
    this.regrouping ??= regroupingAt(node, erasable);
    const isConst = erasable.text(spanOf(node.typeAnnotation)) === 'const';
    if (!isConst && this.nextLineContinues(span.end)) {
      erasable.overwrite(erasable.tokenFrom(span.start).start, ';');
    }
  }

  private nextLineContinues(offset: number, alsoBy?: RegExp): boolean {
    const { erasable } = this;
    const next = erasable.tokenFrom(offset);
    if (!erasable.breaksLine(offset, next.start)) return false;
    return (
      CONTINUES_EXPRESSION.test(erasable.source.slice(next.start)) ||
      alsoBy?.test(erasable.text(next)) === true
    );
  }

  private listItem({ start, end }: Span): void {
    const next = this.erasable.tokenFrom(end);
    this.erasable.blank({ start, end: this.erasable.text(next) === ',' ? next.end : end });
  }

  /** No line may break after `async`, `return`, `yield` or `throw`, or before `=>`. */
  private arrow(
    { async, typeParameters, returnType }: ArrowFunctionExpression,
    parent: Node,
  ): void {
    const { erasable } = this;
    if (typeParameters && (async || /^(Return|Throw|Yield)/.test(parent.type))) {
      const { start, end } = spanOf(typeParameters);
      const opening = erasable.tokenFrom(end).start;
      if (erasable.breaksLine(start, async ? end : opening)) {
        erasable.overwrite(start, '(');
        erasable.overwrite(opening, ' ');
      }
    }
    if (returnType) {
      const { start, end } = spanOf(returnType);
      const closing = erasable.tokenBefore(start);
      if (erasable.breaksLine(closing.start, erasable.tokenFrom(end).start)) {
        erasable.blank(closing);
        erasable.overwrite(end - 1, ')');
      }
    }
  }

  private classHead(node: Class): void {
    const { erasable } = this;
    if (node.type === 'ClassDeclaration' && node.abstract) {
      erasable.blank(erasable.tokenFrom(afterDecorators(node)));
    }
    const [first, last] = [node.implements?.[0], node.implements?.at(-1)];
    if (first && last) {
      erasable.blank({
        start: erasable.tokenBefore(spanOf(first).start).start,
        end: spanOf(last).end,
      });
    }
  }

  private member(node: Member): void {
    const { erasable } = this;
    const key = spanOf(node.key);
    const computed = 'computed' in node && node.computed;
    const name = computed ? '' : erasable.text(key);
    const first = erasable.tokenFrom(afterDecorators(node));
    let isModified = false;
    for (let token = first; token.start < key.start; token = erasable.tokenFrom(token.end)) {
      if (!MODIFIERS.includes(erasable.text(token))) continue;
      erasable.blank(token);
      isModified = true;
    }
    if (node.optional || ('definite' in node && node.definite)) {
      erasable.blank(erasable.tokenFrom(computed ? erasable.tokenFrom(key.end).end : key.end));
    }
    // With its modifiers gone, such a member would continue the field before it.
    const isStar = 'generator' in node && node.generator;
    const continues = computed || isStar || name === 'in' || name === 'instanceof';
    if (isModified && continues && !node.static) erasable.overwrite(first.start, ';');
    // With its type gone, such a field would be a keyword of the member after it.
    if (node.type === 'ClassProperty' && node.typeAnnotation && !node.value) {
      if (/^(get|set|static)$/.test(name))
        erasable.overwrite(spanOf(node.typeAnnotation).start, ';');
    }
  }
}

/** A `type` among imports or exports, or a `this` among parameters. */
function isTypeInList(node: Node, parent: Node): boolean {
  if (node.type === 'ImportSpecifier') return node.importKind === 'type';
  if (node.type === 'ExportSpecifier') return node.exportKind === 'type';
  if (node.type !== 'Identifier' || node.name !== 'this') return false;
  return 'params' in parent && parent.params[0] === node && !parent.type.startsWith('Arrow');
}

function afterDecorators(node: Class | Member): number {
  const last = node.decorators?.at(-1);
  return last ? spanOf(last).end : spanOf(node).start;
}
