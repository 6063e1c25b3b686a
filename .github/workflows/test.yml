name: Test

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The guard's baseline and the linters' verdicts belong to this release's compilers.
    container:
      image: debian:12
      options: --init
    timeout-minutes: 40
    steps:
      - name: Install git, so that the checkout is a repository
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: tools/test
      - name: Keep the performance report, and any input that broke a fuzzer
        if: always()
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: |
            build/test/release/report/
            build/test/fuzz/fuzz/*-*
