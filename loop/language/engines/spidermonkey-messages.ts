/** V8's messages for SpiderMonkey's commonest errors, where they can be worked out for certain. */

/** `line` is the program's line that threw. */
type Wording = string | ((line: string, ...found: string[]) => string | undefined);

const escaped = (text: string): string => text.replace(/[^\w\s]/g, '\\$&');
const has = (line: string, pattern: string): boolean => new RegExp(pattern).test(line);

/** A chain of names and calls, which both engines write alike but for the arguments. */
const CHAIN = String.raw`((?:[\w$]+|\(intermediate value\))(?:\.[\w$]+|\[[\w$]+\]|\((?:\.{3})?\))*)`;
const ASSIGNED = String.raw`\s*=(?![=>])`;

/** SpiderMonkey does not say whether the property was read or set, so the line must. */
function nullishAccess(line: string, quoted: string, value: string): string | undefined {
  const key = quoted.replace(/^"(.*)"$/, '$1').replace(/^Symbol\("(.*)"\)$/, 'Symbol($1)');
  const dotted = String.raw`\.${escaped(key)}(?![\w$])`;
  const access = has(line, dotted) ? dotted : String.raw`\]`;
  const [sets, reads] = [has(line, access + ASSIGNED), has(line, `${access}(?!${ASSIGNED})`)];
  if (sets === reads) return undefined;
  return sets
    ? `Cannot set properties of ${value} (setting '${key}')`
    : `Cannot read properties of ${value} (reading '${key}')`;
}

function notIterable(line: string, name: string): string | undefined {
  const iterated = String.raw`(\bof\s+|\[\s*\.{3}|\]\s*=\s*)${escaped(name)}\s*($|[;)\],])`;
  return has(line, iterated) ? `${name} is not iterable` : undefined;
}

/** An argument that is no function gets the same words, where V8 gives its value. */
function notCallable(line: string, chain: string): string | undefined {
  const last = /[\w$]+$|[\])]$/.exec(chain)?.[0] ?? '';
  const isCalled = has(line, String.raw`${escaped(last)}\s*(\?\.)?\(`);
  return isCalled ? `${chain.replaceAll('()', '(...)')} is not a function` : undefined;
}

function notDestructured(line: string, name: string, value: string): string | undefined {
  const pattern = String.raw`\{\s*([\w$]+)\s*(?:[,:][^{}=]*)?\}\s*=\s*${escaped(name)}\s*(?:;|$)`;
  const key = new RegExp(pattern).exec(line)?.[1];
  return key && `Cannot destructure property '${key}' of '${name}' as it is ${value}.`;
}

function calledClass(line: string): string | undefined {
  const [only, ...others] = line.match(/(?<!new\s+|[\w$.])[A-Z][\w$]*(?=\()/g) ?? [];
  return others.length === 0 && only
    ? `Class constructor ${only} cannot be invoked without 'new'`
    : undefined;
}

const WORDINGS: [pattern: string, Wording][] = [
  [String.raw`can't access property Symbol\.iterator, (.*) is (?:undefined|null)`, notIterable],
  [`can't access property (".*"|\\d+|Symbol\\(".*"\\)), .* is (undefined|null)`, nullishAccess],
  [`${CHAIN} is not a function`, notCallable],
  [`${CHAIN} is not iterable`, notIterable],
  [`${CHAIN} is (undefined|null)`, notDestructured],
  [String.raw`[\w$.]+ is not (?:defined|a constructor)`, '$&'],
  ['assignment to undeclared variable (.*)', '$1 is not defined'],
  [
    "can't access lexical declaration ('.*') before initialization",
    'Cannot access $1 before initialization',
  ],
  ["invalid assignment to const '.*'", 'Assignment to constant variable.'],
  ["class constructors must be invoked with 'new'", calledClass],
  [
    "must call super constructor before using 'this' in derived class constructor",
    "Must call super constructor in derived class before accessing 'this' or returning from derived constructor",
  ],
  ['too much recursion', 'Maximum call stack size exceeded'],
  ['reduce of empty array with no initial value', 'Reduce of empty array with no initial value'],
  ["can't convert (?:undefined|null) to object", 'Cannot convert undefined or null to object'],
  ["can't convert symbol to (string|number)", 'Cannot convert a Symbol value to a $1'],
  ["can't convert .* to primitive type", 'Cannot convert object to primitive value'],
  ["BigInt value can't be serialized in JSON", 'Do not know how to serialize a BigInt'],
  ['BigInt division by zero', 'Division by zero'],
  [
    'JSON.parse: unexpected end of data at line 1 column 1 of the JSON data',
    'Unexpected end of JSON input',
  ],
  [
    'can\'t define property "(.*)": Object is not extensible',
    'Cannot add property $1, object is not extensible',
  ],
  ['can\'t redefine non-configurable property "(.*)"', 'Cannot redefine property: $1'],
  ['already executing generator', 'Generator is already running'],
  ['invalid date', 'Invalid time value'],
  ['malformed URI sequence', 'URI malformed'],
];

export function inV8Words(message: string, line: string): string | undefined {
  for (const [text, wording] of WORDINGS) {
    const pattern = new RegExp(`^${text}$`);
    const found = pattern.exec(message);
    if (found === null) continue;
    return typeof wording === 'string'
      ? message.replace(pattern, wording)
      : wording(line, ...found.slice(1));
  }
  return undefined;
}
