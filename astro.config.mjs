import { satteri } from '@astrojs/markdown-satteri';
import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';
import { baseLinks } from './site/config/base-links.ts';
import { scriptImports } from './site/config/classic-script.ts';
import { ISOLATION_HEADERS } from './site/config/isolation.ts';
import { lessonImports } from './site/config/lesson-imports.ts';
import { SECTIONS } from './site/config/sections.ts';
import { settings } from './site/config/settings.ts';
import { offline } from './site/offline/integration.ts';

export default defineConfig({
  srcDir: 'site',
  publicDir: 'site/public',
  outDir: settings.outDir,
  site: settings.origin,
  base: settings.base,
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  server: { host: '127.0.0.1', headers: ISOLATION_HEADERS },
  markdown: {
    processor: satteri({ mdastPlugins: [lessonImports], hastPlugins: [baseLinks(settings.base)] }),
  },
  vite: { plugins: [scriptImports()], build: { chunkSizeWarningLimit: 2500 } },
  integrations: [
    starlight({
      title: 'looplab',
      description:
        "A course on Node.js's event loop. Real Node is the judge; our loop explains it.",
      logo: { src: './site/public/favicon.svg' },
      // Sandboxes need the width that a second sidebar would take.
      tableOfContents: false,
      markdown: { processedDirs: ['./content'] },
      customCss: [
        '@fontsource-variable/inter',
        '@fontsource-variable/jetbrains-mono',
        './site/styles/tokens.css',
        './site/styles/page.css',
        './site/styles/controls.css',
        './site/styles/touch.css',
      ],
      components: {
        SocialIcons: './site/shared/SiteLinks.astro',
        Footer: './site/offline/OfflineFooter.astro',
      },
      disable404Route: true,
      sidebar: [
        { label: 'Lessons', items: [{ autogenerate: { directory: 'content/lessons' } }] },
        { label: 'Hands on', items: SECTIONS },
        { label: 'Reference', items: [{ autogenerate: { directory: 'content/reference' } }] },
      ],
    }),
    offline(),
  ],
});
