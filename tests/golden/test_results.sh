#!/usr/bin/env bash
# Each golden replay gives its recorded result. Keys may be added, and nothing may change.
# shellcheck source=tests/support/command.sh
source "$SOURCE_DIR/tests/support/command.sh"

for replay in "$SOURCE_DIR"/tests/golden/*/*.sbreplay; do
    expect 0 starbeat replay "$replay" --verify --json
    jq -c --slurpfile old "${replay%.*}.json" '. as $new | $old[0] as $old
        | $old | paths(type != "object" and type != "array")
        | select(. as $path | ($old | getpath($path)) != ($new | getpath($path)))' out >err
    [[ ! -s err ]] || fail "these keys of $replay have changed"
done
