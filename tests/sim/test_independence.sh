#!/usr/bin/env bash
# The reference tick uses none of the game's functions but for memory and plain arithmetic, so a
# fault in the simulation cannot be in both.
set -euo pipefail
cd "$(mktemp -d)"
trap 'rm -rf "$PWD"' EXIT

# Built afresh and unoptimised, so that each inline function that it uses is a symbol too.
cc -std=c17 -O0 -g -fno-pic -fno-stack-protector -I"$SOURCE_DIR/src" -I"$SOURCE_DIR/tests" \
    -r -nostdlib -o reference.o "$SOURCE_DIR"/tests/sim/reference*.c
nm -l reference.o | awk -v src="$SOURCE_DIR/src/" '
    $1 == "U" { print $2 }
    $2 ~ /^[tT]$/ && index($0, src) { print $3 }' | sort -u >borrowed

allowed='memory_(new|reserve)|free|mem(cpy|move|set)|qsort|bsearch|(ll)?abs|_GLOBAL_OFFSET_TABLE_'
allowed+='|(min|max|clamp)_i32|fixed_sqrt|hash_mix|random_below'
allowed+='|point_(plus|minus|equals|dot|cross|left|length|scaled|resized|within|distance(_squared)?)'
if grep -Evx "$allowed" borrowed; then
    echo "the reference uses the functions above"
    exit 1
fi
# The list does hold both kinds: one that is linked, and one that is inline.
grep -qx point_distance borrowed
grep -qx hash_mix borrowed
