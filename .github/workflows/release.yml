name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init
    timeout-minutes: 30
    steps:
      - name: Install git, so that the checkout is a repository
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Build the site, and test it in Chromium
        run: tools/test browser
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: build/test/site/
          if-no-files-found: error

  windows:
    needs: site
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init
    timeout-minutes: 45
    steps:
      - name: Install git, so that the checkout is a repository
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - name: Put the site among the game's data, so that a desktop's link opens in a browser
        uses: actions/download-artifact@v4
        with:
          name: site
          path: build/windows/share/starbeat/web
      - name: Build the zip, and test it under Wine
        run: tools/test windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/test/starbeat-*-windows.zip
          if-no-files-found: error

  linux:
    needs: site
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init
    timeout-minutes: 45
    steps:
      - name: Install git, so that the checkout is a repository
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - name: Put the site among the game's data, so that a desktop's link opens in a browser
        uses: actions/download-artifact@v4
        with:
          name: site
          path: build/share/starbeat/web
      - name: Build the .deb and the .tar.gz
        shell: bash
        run: |
          source tools/packages.sh
          install_packages "${PLAY_PACKAGES[@]}" g++ dpkg-dev file
          cmake -S . -B build -G Ninja
          cmake --build build
          cpack --config build/CPackConfig.cmake -B packages
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: packages/starbeat*
          if-no-files-found: error
