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
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: tools/test
      - name: Keep the performance report, the page's pictures, and any input that broke a fuzzer
        if: always()
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: |
            build/test/release/report/
            build/test/fuzz/fuzz/*-*
            build/test/pictures/

  # The recipe of docs/performance.md.
  speed:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init
    timeout-minutes: 20
    steps:
      - name: Install git, so that the checkout is a repository
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
      - name: Install the packages
        shell: bash
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          source tools/packages.sh
          install_packages "${PLAY_PACKAGES[@]}" jq valgrind
      - name: Hold the pull request against its base
        run: |
          git worktree add --detach ../old HEAD^
          for tree in ../old .; do
              cmake -S $tree -B $tree/build -G Ninja
              cmake --build $tree/build --target starbeat-profile
          done
          tools/profile/guard --strict build
          tools/profile/compare-builds ../old/build build --troops 100000 --markdown >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: speed
          path: build/report/
