name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 4 1 * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      BAYES_CHROMIUM: /usr/bin/google-chrome
      BAYES_REQUIRED_BROWSERS: firefox  # the runner comes with it, and with geckodriver
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: |
            3.14
            3.15
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: bash .ci/run

  # Installs as the README says, builds the site, and tests the build itself.
  other-systems:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    env:
      BAYES_RUNTIME: required
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: python -m pip install --constraint constraints.txt --editable ".[dev]"
      - run: bayes-by-example build --site-dir site
      - run: npm ci  # or each test's project would install the packages again
      - run: python -m pytest tests/integration/test_serving.py tests/integration/test_notebooks.py

  # Ignores the pins, to show early what new releases of the dependencies will break.
  newest:
    if: github.event_name == 'schedule'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      BAYES_CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: |
            3.14
            3.15
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: ": > constraints.txt && bash .ci/run"

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'schedule'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 20
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - id: pages
        uses: actions/configure-pages@v6
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq fonts-noto-core fonts-noto-cjk
      - run: make book
        env:
          BAYES_CHROMIUM: /usr/bin/google-chrome
          BAYES_RUNTIME: required
          SITE_URL: ${{ vars.SITE_URL || steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          include-hidden-files: true  # such as .well-known/
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
