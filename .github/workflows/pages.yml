name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm run site:build
        env:
          # Its path is the site's base, so a project page works under /<repository>/.
          LOOPLAB_SITE_URL: ${{ steps.pages.outputs.base_url }}
          LOOPLAB_RUNTIME: ${{ vars.LOOPLAB_RUNTIME }}
          LOOPLAB_WEBCONTAINER_KEY: ${{ vars.LOOPLAB_WEBCONTAINER_KEY }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
