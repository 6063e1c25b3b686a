#!/usr/bin/env bash
# The simulation calls nothing but memory functions, keeps no mutable global, and has no floats.
set -euo pipefail
cd "$(mktemp -d)"
trap 'rm -rf "$PWD"' EXIT

mapfile -t sources < <(find "$SOURCE_DIR/src/sim" -name '*.c')
# Built afresh, because a sanitizer adds symbols of its own.
cc -std=c17 -D_GNU_SOURCE -O1 -fno-pic -fno-stack-protector -I"$SOURCE_DIR/src" -r -nostdlib -o sim.o \
    "${sources[@]}"

allowed='malloc|calloc|realloc|pages_[a-z_]*|free|mem(cpy|move|set)|abs|__assert_fail'
allowed+='|__(mem[a-z]*_chk|cpu_model|popcountdi2|aarch64_.*)|_GLOBAL_OFFSET_TABLE_'
status=0
if nm -u sim.o | awk '{print $2}' | grep -Evx "$allowed"; then
    echo "the simulation calls the functions above"
    status=1
fi
if nm sim.o | grep -E ' [bBdDC] '; then
    echo "the simulation has the mutable globals above"
    status=1
fi
if grep -rnwE 'float|double' "$SOURCE_DIR/src/sim"; then
    echo "the simulation has the floating point above"
    status=1
fi
nm sim.o | grep -c ' T sim_tick$' >/dev/null
exit $status
