# Tests every change, publishes the site from main, and attaches archives to a tag such as v0.2.0.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages.
    container:
      image: rust:1.95-bookworm
      options: --shm-size=1g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          # Earlier releases are compiled against today's engine.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  site:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    defaults:
      run:
        shell: bash -el {0}
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: site
          create-args: binaryen=121
      - uses: actions/configure-pages@v5
        id: pages
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: cargo xtask web
        env:
          ARCADE_SITE: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web
      - uses: actions/deploy-pages@v4
        id: deployment

  archives:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    strategy:
      matrix:
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash -el {0}
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: site
          create-args: binaryen=121
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: cargo xtask dist
        env:
          # With this variable set in the repository, the binaries' links lead to the site.
          ARCADE_SITE: ${{ vars.ARCADE_SITE }}
      # Each system writes an archive of the site, and one is enough.
      - if: runner.os != 'Linux'
        run: rm target/dist/*-web.tar.gz
      - uses: actions/upload-artifact@v4
        with:
          name: archives-${{ matrix.system }}
          path: target/dist

  release:
    needs: archives
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archives-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
