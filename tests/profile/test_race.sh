#!/usr/bin/env bash
# The race takes turns, sums up its rounds rightly, and fails when a build does not verify.
# shellcheck source=tests/support/command.sh
source "$SOURCE_DIR/tests/support/command.sh"
race=$SOURCE_DIR/tools/profile/race
expect 0 starbeat sim orrery --beats 10 --record 'a match.sbreplay' --json
troops=$(jq '.troop_ticks / .ticks | round' out)

# Each is the game, and notes that it was run.
for build in old new; do
    mkdir $build
    # shellcheck disable=SC2016 # for the other shell to expand
    printf '#!/bin/sh\necho %s "$6" >>turns\nexec starbeat "$@"\n' $build >$build/starbeat
    chmod +x $build/starbeat
done

expect 0 "$race" old new 'a match.sbreplay' --threads 1,2 --rounds=2
[[ $(paste -sd, turns) == 'old 1,new 1,new 1,old 1,old 2,new 2,new 2,old 2' ]] || fail "out of turn"
[[ $(grep -cE "^ *$troops( +[0-9]+\.[0-9]+){8} +[12]  a match.sbreplay$" out) == 2 ]] || fail "no figures"
awk 'NR > 2 && !($2 <= $3 && $5 <= $6 && $8 >= $9 && $4 > 1 && $7 > 1) { exit 1 }' out ||
    fail "a worst figure is better than its median, or no memory was seen"

expect 0 "$race" old new 'a match.sbreplay' --rounds 1
awk 'NR == 3 { exit ($2 / $5 - $8) ^ 2 > 0.0001 }' out || fail "the speed is not old time over new"

mkdir broken
printf '#!/bin/sh\nstarbeat "$@"\nexit 1\n' >broken/starbeat
chmod +x broken/starbeat
for builds in 'broken new' 'old broken'; do
    expect 1 "$race" "${builds% *}" "${builds#* }" 'a match.sbreplay'
    says 'broken/starbeat does not verify a match.sbreplay'
done
expect 1 "$race" old new missing.sbreplay
expect 1 "$race" old missing 'a match.sbreplay'
expect 2 "$race" old new
expect 2 "$race" old new 'a match.sbreplay' --rounds 0
expect 2 "$race" old new 'a match.sbreplay' --threads
