type Query = Record<string, string | string[]>;

/** Unlike `decodeURIComponent`, it lets a stray `%` stand. */
function decode(text: string): string {
  return new URLSearchParams(`=${text.replaceAll('&', '%26')}`).get('') ?? '';
}

function parse(text: unknown, separator?: string, equals?: string): Query {
  const query: Query = Object.create(null);
  const pairs = typeof text === 'string' ? text.split(separator || '&') : [];
  for (const pair of pairs.filter(Boolean)) {
    const [name = '', ...rest] = pair.split(equals || '=');
    const [key, value] = [decode(name), decode(rest.join(equals || '='))];
    const earlier = query[key];
    query[key] = earlier === undefined ? value : [earlier, value].flat();
  }
  return query;
}

function encode(value: unknown): string {
  const isPlain = ['string', 'boolean', 'bigint'].includes(typeof value) || Number.isFinite(value);
  return isPlain ? encodeURIComponent(String(value)) : '';
}

function stringify(query: unknown, separator?: string, equals?: string): string {
  return Object.entries(typeof query === 'object' ? (query ?? {}) : {})
    .flatMap(([key, values]) =>
      [values].flat().map((value) => encode(key) + (equals || '=') + encode(value)),
    )
    .join(separator || '&');
}

export function createQuerystring(): object {
  return {
    parse,
    stringify,
    decode: parse,
    encode: stringify,
    escape: encodeURIComponent,
    unescape: (text: string) => decode(text.replaceAll('+', '%2B')),
  };
}
