#!/usr/bin/env bash
# The profiler's reports are whole, and its peers do the job. Nothing here depends on speed.
set -euo pipefail
cd "$(mktemp -d)"
trap 'rm -rf "$PWD"' EXIT
profile=$BUILD_DIR/starbeat-profile

"$profile" --scene melee,match --troops 3000 --beats 20 --repeats 1 --peers --draw --save all.json \
    --chart chart.svg --trace trace.json >table.txt
grep -q '^melee  *3000  *1 ' table.txt
grep -q '>melee<' chart.svg
grep -q '>match<' chart.svg
jq -e '[.traceEvents[].name] | index("move") and index("cancel")' trace.json
jq -e '.cases[0] | .work.moved == 3000 and .work.counted == 3000 and .draw_ms > 0
    and .peers.textbook.ns_per_troop > 0 and all(.peers[]; .wrong | not)' all.json
jq -e '.cases[1] | .ticks == 480 and .worst_ms >= .p99_ms and .p99_ms >= .median_ms' all.json

# The chart shows the peers in the front only: each has a point, and a dashed line in the legend.
"$profile" --scene front --troops 3000 --beats 20 --repeats 1 --peers --chart front.svg --json >front.json
jq -e '.cases[0].peers | has("floor") and has("textbook") and all(.[]; .wrong | not)' front.json
grep -q '^<circle .*>front<' front.svg
for peer in $(jq -r '.cases[0].peers | keys[]' front.json); do
    grep -q "^<circle .*stroke-dasharray.*>$peer<" front.svg
done

"$profile" --scene stacks,match --troops 1000 --beats 4 --repeats 2 --simd scalar --draw --save twice.json \
    --gbench gbench.json >/dev/null
jq -e 'all(.version, .commit, .compiler, .processor; length > 0) and (.cases[0].draw_samples | length == 2)
    and all(.cases[]; (.samples | length == 2) and .spread >= 0 and .simd == "scalar" and .path == "portable")' twice.json
jq -e '.context.caches == [] and .context.commit and [.benchmarks[].name] == ["stacks/1000/1",
    "stacks/1000/1/draw", "match/1000/1"] and all(.benchmarks[]; .real_time > 0 and .cpu_time > 0
    and .iterations > 0 and .threads == 1 and .spread >= 0 and (.time_unit | test("^[nm]s$")))' gbench.json
"$profile" compare twice.json twice.json --threshold 1e9 | grep '^Passed: 0 of 3 '

# A scripted match has about the troops that were asked for, and the same play on every path.
scripted=(--count --scene 'match,orbits,walls' --troops 20000)
"$profile" "${scripted[@]}" | sed 1d >played.txt
"$profile" "${scripted[@]}" --simd scalar | sed 1d | cmp - played.txt
[[ $(awk '$4 > 72 * 14000 && $4 < 72 * 26000 && $5 > 2000 && $6 > 100 { print $2 }' played.txt | xargs) == 'match orbits walls' ]]

"$BUILD_DIR/starbeat" sim trefoil --beats 10 --record match.sbreplay >/dev/null
"$BUILD_DIR/starbeat" sim trefoil --beats 10 --seed 2 --record other.sbreplay >/dev/null
"$profile" --replay match.sbreplay --json |
    jq -e '.cases[0] | .scene == "replay" and .ticks == 240 and (.samples | length) == 8'

# differs WHAT OPTIONS...: with those options the work is not the same, and `compare` says WHAT.
cp "$SOURCE_DIR/maps/trefoil.ini" own.ini
cp match.sbreplay copy.sbreplay
same=(--scene match --troops 1000 --beats 2 --map trefoil --replay match.sbreplay --repeats 1)
"$profile" "${same[@]}" --save same.json >/dev/null
differs() {
    "$profile" "${same[@]}" "${@:2}" --save changed.json >/dev/null
    { "$profile" compare same.json changed.json --threshold 1e9 --json || true; } |
        jq -e --arg what "$1" '[.cases[].differs | values | split(" ")[0]] | unique | join(",") == $what'
}
differs '' --map own.ini --replay copy.sbreplay
sed -i 's/^troops = .*/&1/' own.ini
differs map --map own.ini
differs replay --replay other.sbreplay
differs seed --seed 9007199254740993
differs beats --beats 3
[[ $(jq -r '.cases[0].simd' same.json) == scalar ]] || differs simd --simd scalar

ROUNDS=3 "$SOURCE_DIR/tools/profile/compare-builds" "$BUILD_DIR" "$BUILD_DIR" --scene=match --troops 1000 \
    --replay match.sbreplay --beats 4 --threshold 1000000000 --json |
    jq -e '[.cases[] | .name, .old.repeats, .new.repeats] == ["match/1000/1", 3, 3, "replay/0/1", 3, 3]'

# Against release 2, which cannot judge and saves neither inputs nor noise.
mkdir second
cat >second/starbeat-profile <<END
#!/bin/sh
[ "\$1" != compare ] || exec echo --threshold
"$profile" "\$@" | jq 'del(.cases[] | .input, .noise) | .cases[] |= (.swarm += 1 | .samples = [0])'
END
chmod +x second/starbeat-profile
ROUNDS=1 "$SOURCE_DIR/tools/profile/compare-builds" second "$BUILD_DIR" --scene match,calm --troops 1000 \
    --beats 4 --threshold 1000000000

exits() {
    local status=0
    "$profile" "${@:2}" || status=$?
    ((status == $1))
}
exits 2 --scene nowhere
exits 2 --troops 5
exits 2 --simd mmx
exits 2 --save same.json --gbench same.json
exits 2 --chart same.svg --trace ./same.svg
exits 2 --replay match.sbreplay --save ./match.sbreplay
exits 2 --count --save counts.json
exits 1 "${same[@]}" --json >/dev/full
exits 1 compare same.json same.json --threshold 1e9 >/dev/full
exits 1 --replay missing.sbreplay
exits 1 --scene match --map missing
