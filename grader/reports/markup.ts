import { terminalSafe } from '../common/terminal-text.ts';

/** HTML or XML that is already safe to put in a page. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Markup | string | number | false | null | undefined | readonly Part[];

/** Escapes every value that is not itself markup, so that text can only ever be text. */
export function markup(strings: TemplateStringsArray, ...values: Part[]): Markup {
  return new Markup(strings.reduce((text, next, index) => text + render(values[index - 1]) + next));
}

function render(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (Array.isArray(part)) return part.map(render).join('');
  if (part === false || part === null || part === undefined) return '';
  // XML cannot hold control characters or these two, even as references.
  return terminalSafe(String(part))
    .replace(/[\uFFFE\uFFFF]/g, '\uFFFD')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

const BASE_STYLE = `
:root { color-scheme: light dark; --ink: #1c2330; --soft: #566074; --line: #d8dde6; --paper: #fff; --tint: #f3f5f9; --accent: #3556c8; }
@media screen and (prefers-color-scheme: dark) { :root { --ink: #e6e9f0; --soft: #a3acbe; --line: #39404e; --paper: #161a22; --tint: #202633; --accent: #8fa8ff; } }
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 56rem; padding: 1.5rem 1rem 3rem; font: 1rem/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.7rem; line-height: 1.2; }
h2 { margin: 2rem 0 .5rem; font-size: 1.2rem; }
a { color: var(--accent); }
code, pre { font: .85rem/1.45 ui-monospace, Menlo, Consolas, monospace; }
pre { margin: .5rem 0; padding: .6rem .8rem; border-radius: 6px; background: var(--tint); white-space: pre-wrap; }
.soft { color: var(--soft); font-weight: normal; }`;

/** One file that loads nothing and runs nothing. */
export function page(title: string, style: string, body: Markup): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Markup(BASE_STYLE + style)}
</style>
</head>
<body><main>
${body}
</main></body>
</html>
`.text;
}
