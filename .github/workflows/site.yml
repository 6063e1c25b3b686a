name: Site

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
