name: Evidence

on:
  workflow_dispatch:
  push:
    branches: [main]
    paths:
      - exercises/**
      - content/programs/**
      - "!**/*.evidence.json"
      - "!**/*.yaml"
  schedule:
    - cron: 17 4 * * 1

permissions:
  contents: read

concurrency:
  group: evidence-${{ github.ref }}

defaults:
  run:
    shell: bash

jobs:
  record:
    name: ${{ matrix.os }}, Node ${{ matrix.node }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        # The weekly run adds the newest Node, to notice a change before a learner does.
        node: ${{ fromJSON(github.event_name == 'schedule' && '[20, 22, 24, 26, "latest"]' || '[20, 22, 24, 26]') }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      SHARD: ${{ matrix.os }}-${{ matrix.node }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          check-latest: true
          cache: npm
      - run: npm ci
      - run: node dist/looplab.js record --out "$RUNNER_TEMP/shards/$SHARD.json"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ env.SHARD }}
          path: ${{ runner.temp }}/shards
          if-no-files-found: error
          retention-days: 14

  merge:
    needs: record
    # Also after a failed recording, so that the missing shard is named.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: ${{ runner.temp }}/shards
          merge-multiple: true
      - name: Merge, and fail on any order that the loop forbids
        run: >-
          node dist/looplab.js merge "$RUNNER_TEMP/shards" --write --format markdown
          --expect linux-20,linux-22,linux-24,linux-26
          --expect macos-20,macos-22,macos-24,macos-26
          --expect windows-20,windows-22,windows-24,windows-26
          | tee "$RUNNER_TEMP/differences.md" >> "$GITHUB_STEP_SUMMARY"
      - name: Save the new evidence as a patch
        run: |
          git add -- '*.evidence.json'
          git diff --cached > "$RUNNER_TEMP/evidence.patch"
      - uses: actions/upload-artifact@v7
        with:
          name: new-evidence
          path: |
            ${{ runner.temp }}/evidence.patch
            ${{ runner.temp }}/differences.md
          retention-days: 14

  # The only job that may write. It installs nothing and runs no program of the course.
  offer:
    needs: merge
    if: github.event_name != 'schedule'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: new-evidence
          path: ${{ runner.temp }}/new-evidence
      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          branch="evidence/$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT"
          title='Add real runs from Linux, macOS and Windows'
          git switch --create "$branch"
          git apply --index --include='*.evidence.json' "$RUNNER_TEMP/new-evidence/evidence.patch"
          git -c user.name='github-actions[bot]' \
            -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --message "$title"
          git push origin "$branch"
          head --bytes 60000 "$RUNNER_TEMP/new-evidence/differences.md" |
            gh pr create --base "$GITHUB_REF_NAME" --head "$branch" --title "$title" --body-file -
