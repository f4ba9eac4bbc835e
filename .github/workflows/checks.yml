name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: ${{ matrix.script }}
    strategy:
      fail-fast: false
      matrix:
        script: [run, targets]
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    env:
      # .ci/setup would choose a folder that the cache does not cover.
      CARGO_TARGET_DIR: ${{ github.workspace }}/target
    steps:
      - name: Make room for the builds
        run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet /usr/local/.ghcup /opt/hostedtoolcache/CodeQL
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          components: clippy, rustfmt
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.script }}
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/${{ matrix.script }}
