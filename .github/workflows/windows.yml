name: Windows

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  zip:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init
    timeout-minutes: 45
    steps:
      - name: Install git, so that the checkout is a repository
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - name: Build the zip, and test it under Wine
        run: tools/test windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/test/starbeat-*-windows.zip
          if-no-files-found: error
