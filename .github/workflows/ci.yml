name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: Format, lint, types and import rules
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - run: npm ci --ignore-scripts
      - run: npm ci --ignore-scripts --prefix art
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run typecheck --prefix art
      - run: npm run imports

  test:
    name: Tests on ${{ matrix.os }}, Node ${{ matrix.node }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        node: ["20.19", "22", "24"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # No install step: `npm test` has to work alone in a fresh clone.
      - run: npm test
      # It runs the installed command without a shell and stops it with SIGTERM, and Windows can do neither.
      - if: runner.os != 'Windows'
        run: npm run test:package

  postgres:
    name: PostgreSQL
    # It comes with the database's programs.
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - run: npm run test:postgres

  browser:
    name: Browser tests
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      CHROMIUM_PATH: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - run: npm run test:browser

  engines:
    name: WebKit and Firefox
    runs-on: ubuntu-latest
    # Debian's browsers, as in .ci/run. Ubuntu packages Firefox as a snap.
    container: node:24-bookworm
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: apt-get update -qq
      - run: apt-get install -y -qq --no-install-recommends firefox-esr webkit2gtk-driver xvfb xauth fonts-dejavu-core
      - run: npm run test:engines

  image:
    name: Image
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - run: docker build --tag lora .
      - name: Start it and wait for its own health check
        run: |
          docker run --detach --name lora --health-interval 1s lora
          timeout 60 sh -c 'until docker inspect --format "{{.State.Health.Status}}" lora | grep -qx healthy; do sleep 1; done'
      - if: failure()
        run: docker logs lora
