name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci --ignore-scripts
      - run: npm test
        env:
          WINDOWS_NODE: ${{ runner.os == 'Windows' && 'node' || '' }}
      - name: Preview the example with the committed bundle
        uses: ./
        with:
          mode: what-if
          paths: examples/site.dsc.yaml
          comment: false

  # The tests that compare with the real dsc are skipped unless it is on PATH.
  dsc:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm ci --ignore-scripts
      - name: Fetch dsc
        id: gate
        uses: ./
        with:
          mode: what-if
          paths: examples/site.dsc.yaml
          install-dsc: true
          dsc-version: 3.2.3
          comment: false
      - name: Put dsc on PATH
        env:
          FOLDER: ${{ steps.gate.outputs.dsc-folder }}
        run: |
          "$FOLDER/dsc" --version
          echo "$FOLDER" >> "$GITHUB_PATH"
      - run: npm test

  full:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: .ci/run
