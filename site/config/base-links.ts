import { defineHastPlugin } from 'satteri';

/** Lets a Markdown link say `/playground/` wherever the site is mounted. */
export function baseLinks(base: string) {
  return defineHastPlugin({
    name: 'looplab-base-links',
    element: {
      filter: ['a'],
      visit(link, context) {
        const { href } = link.properties;
        if (typeof href === 'string' && /^\/(?!\/)/.test(href)) {
          context.setProperty(link, 'href', base + href.slice(1));
        }
      },
    },
  });
}
