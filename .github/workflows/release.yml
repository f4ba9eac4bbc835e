# docs/releasing.md lists the two repository settings that this needs.
name: Release

on:
  push:
    tags: ["v*"]
  # A run started by hand builds everything and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

concurrency: release

defaults:
  run:
    shell: bash

jobs:
  prepare:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    outputs:
      web-url: ${{ steps.pages.outputs.base_url }}/
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Compare the tag with the version in Cargo.toml
        if: github.event_name == 'push'
        run: |
          version=$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[] | select(.name == "duckman").version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml has version $version."
            exit 1
          fi
      - id: pages
        uses: actions/configure-pages@v6

  desktop:
    name: ${{ matrix.download }}
    needs: prepare
    strategy:
      fail-fast: false
      matrix:
        include:
          - download: linux
            runner: ubuntu-24.04
            # A program needs a glibc as new as the one that it was built with. This has 2.35.
            container: ubuntu:22.04
            python: python3
          - download: windows
            runner: windows-latest
            python: python
          - download: macos
            runner: macos-latest
            targets: aarch64-apple-darwin, x86_64-apple-darwin
            python: python3
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      DUCKMAN_WEB_URL: ${{ needs.prepare.outputs.web-url }}
    steps:
      - name: Install the container's tools
        if: matrix.container
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install -y build-essential ca-certificates curl git python3 libasound2 libudev1
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          targets: ${{ matrix.targets }}
      - run: ${{ matrix.python }} packaging/build ${{ matrix.download }}
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.download }}
          path: dist/duckman-*
          if-no-files-found: error

  web:
    needs: prepare
    runs-on: ubuntu-24.04
    env:
      DUCKMAN_WEB_URL: ${{ needs.prepare.outputs.web-url }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      # This fetches the same toolchain that .ci/web tests.
      - run: .ci/release web
      - uses: actions/upload-artifact@v7
        with:
          name: download-web
          path: dist/duckman-web.zip
          if-no-files-found: error
      # Unlike web/dist, the zip has the licences.
      - run: unzip -q dist/duckman-web.zip -d site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
          retention-days: 7

  wheel:
    name: wheel for ${{ matrix.target }}
    needs: prepare
    strategy:
      fail-fast: false
      matrix:
        include:
          - runner: ubuntu-24.04
            target: x86_64
          - runner: ubuntu-24.04-arm
            target: aarch64
          - runner: windows-latest
            target: x64
          - runner: macos-latest
            target: universal2-apple-darwin
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: dtolnay/rust-toolchain@1.95.0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python packaging/wheel_licences.py
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: 1.95.0
          target: ${{ matrix.target }}
          manylinux: "2_28"
          args: --manifest-path python/Cargo.toml --profile python --out wheels
      - name: Install the wheel, and let an agent play
        run: |
          pip install wheels/*.whl
          python -m duckman watch python/examples/nearest_dot.py
      - uses: actions/upload-artifact@v7
        with:
          name: download-wheel-${{ matrix.target }}
          path: wheels/*.whl
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: [prepare, desktop, web, wheel]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: download-*
          merge-multiple: true
      - run: sha256sum duckman-* >SHA256SUMS
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NOTES: >-
            [Play in your browser](${{ needs.prepare.outputs.web-url }}), or download the file for your system below.
            The [README](${{ github.server_url }}/${{ github.repository }}/tree/${{ github.ref_name }}#play)
            says how to open it.
        run: >-
          gh release create "$GITHUB_REF_NAME" duckman-* SHA256SUMS
          --prerelease=${{ contains(github.ref_name, '-') }} --verify-tag --title "Duck-Man ${GITHUB_REF_NAME#v}" --notes "$NOTES"

  pages:
    # A tag such as v1.0.0-rc1 must not replace the site that players use.
    if: ${{ !contains(github.ref_name, '-') }}
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
