/** Moves an answer on to the next part of a series, adding what that part's starter has gained. */
import { parser } from '@lezer/javascript';
import MagicString from 'magic-string';

/** Lezer reads on past a syntax error, and an answer may be unfinished. */
const typescript = parser.configure({ dialect: 'ts' });
type SyntaxNode = ReturnType<typeof typescript.parse>['topNode'];

/** A declaration, or a member of an interface or an object. */
interface Member {
  readonly name: string;
  /** Where its comments start. */
  readonly from: number;
  /** After its comma or semicolon. */
  readonly to: number;
  readonly comment: string;
  readonly code: string;
  /** An interface's members, or those of the object that a function returns. */
  readonly inner: Group | undefined;
}

interface Group {
  readonly start: number;
  readonly needsCommas: boolean;
  readonly members: readonly Member[];
}

function firstIn(node: SyntaxNode, kind: RegExp): SyntaxNode | undefined {
  if (kind.test(node.name)) return node;
  for (let child = node.firstChild; child; child = child.nextSibling) {
    const found = firstIn(child, kind);
    if (found) return found;
  }
  return undefined;
}

function nameOf(node: SyntaxNode, source: string): string | undefined {
  const name = firstIn(node, /Definition$/);
  return name && source.slice(name.from, name.to);
}

function bodyOf(node: SyntaxNode, source: string): SyntaxNode | null | undefined {
  if (node.name === 'InterfaceDeclaration') return node.getChild('ObjectType');
  const block = firstIn(node, /^Block$/);
  const returned = block?.getChild('ReturnStatement');
  const variable = returned?.getChild('VariableName');
  const holder = variable
    ? block
        ?.getChildren('VariableDeclaration')
        .find((each) => nameOf(each, source) === source.slice(variable.from, variable.to))
    : returned;
  return holder?.getChild('ObjectExpression');
}

function groupOf(body: SyntaxNode, source: string): Group {
  const members: Member[] = [];
  let commentFrom: number | undefined;
  for (let node = body.firstChild; node; node = node.nextSibling) {
    if (node.name.endsWith('Comment')) {
      commentFrom ??= node.from;
      continue;
    }
    const [name, from] = [nameOf(node, source), commentFrom ?? node.from];
    commentFrom = undefined;
    if (name === undefined) continue;
    const to = node.to + (/^\s*[,;]/.exec(source.slice(node.to))?.[0].length ?? 0);
    const inner = body.type.isTop && bodyOf(node, source);
    members.push({
      name,
      from,
      to,
      comment: source.slice(from, node.from),
      code: source.slice(node.from, to),
      inner: inner ? groupOf(inner, source) : undefined,
    });
  }
  const start = body.type.isTop ? 0 : body.from + 1;
  return { start, needsCommas: body.name === 'ObjectExpression', members };
}

const outline = (source: string): Group => groupOf(typescript.parse(source).topNode, source);

const named = (group: Group | undefined, name: string): Member | undefined =>
  group?.members.find((member) => member.name === name);

/**
 * `answer` grew from the starter `before`. Whatever the learner wrote stays. A stub for which the
 * answer has no place is listed in a comment at its end.
 */
export function mergeIntoStarter(answer: string, before: string, starter: string): string {
  const text = new MagicString(answer);
  const unplaced: Member[] = [];

  function merge(mine: Group | undefined, old: Group | undefined, next: Group): void {
    let anchor: Member | undefined;
    let lacksComma = false;
    let previousEnd = next.start;
    for (const member of next.members) {
      const [own, earlier] = [named(mine, member.name), named(old, member.name)];
      if (own) {
        anchor = own;
        lacksComma = Boolean(mine?.needsCommas) && !own.code.endsWith(',');
      }
      if (member.inner && (own || earlier)) merge(own?.inner, earlier?.inner, member.inner);
      else if (own && earlier) renew(own, earlier, member);
      else if (!own && !earlier) {
        const stub = starter.slice(previousEnd, member.to);
        if (!mine) unplaced.push(member);
        else if (anchor) text.appendRight(anchor.to, (lacksComma ? ',' : '') + stub);
        else text.appendLeft(mine.start, `${stub}\n`);
        lacksComma = false;
      }
      previousEnd = member.to;
    }
  }

  /** A comment or a signature that the learner left as it was follows the new starter. */
  function renew(own: Member, earlier: Member, member: Member): void {
    const comment = own.comment === earlier.comment ? member.comment : own.comment;
    const code = own.code === earlier.code ? member.code : own.code;
    text.update(own.from, own.to, comment + code);
  }

  merge(outline(answer), outline(before), outline(starter));
  const lines = unplaced.flatMap(({ comment, code }) => (comment + code).split('\n'));
  const list = ['New in this part:', ...lines].map((line) => `// ${line.trim()}\n`).join('');
  return lines.length > 0 ? `${text.toString().trimEnd()}\n\n${list}` : text.toString();
}
