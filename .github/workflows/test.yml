name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      webcontainer:
        description: Also boot the real WebContainer, on StackBlitz's host
        type: boolean
        default: false

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: ${{ matrix.os }}, Node ${{ matrix.node }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Keep Node 24 for Astro
        shell: bash
        run: echo "LOOPLAB_NODE=$(node -p process.execPath)" >> "$GITHUB_ENV"
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: Install bubblewrap, and let it make namespaces
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq --yes bubblewrap
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm test
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: browser-tests-${{ matrix.os }}-${{ matrix.node }}
          path: test-results
          if-no-files-found: ignore
          retention-days: 7

  webcontainer:
    name: Live WebContainer
    if: inputs.webcontainer
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm run site:build
      - run: npx playwright install --with-deps chromium
      - run: npx playwright test site/runner/webcontainer/live.spec.ts
        env:
          LOOPLAB_LIVE_WEBCONTAINER: "1"
