#!/usr/bin/env bash
# The guard passes a clean tick, catches and names each planted fault, and never passes
# with nothing to hold the counts against. It is run as installed.
# shellcheck source=tests/support/command.sh
source "$SOURCE_DIR/tests/support/command.sh"
if is_sanitized; then
    echo "valgrind cannot run a sanitized build"
    exit 77
fi
cmake --install "$BUILD_DIR" --component profiler --prefix first >/dev/null
mv first "moved é"
ln -s "$BUILD_DIR/share/starbeat" "moved é/share"
cp "$BUILD_DIR/tools/profile/starbeat-profile-planted" "moved é/bin/starbeat-profile"
diff -r "$SOURCE_DIR/tools/profile/baselines" "moved é/share/starbeat-profile/baselines"
best=$(starbeat-profile --scene match --troops 1000 --beats 1 --json | jq -r '.cases[0].simd')
best=${best/avx512/avx2}

# guard STATUS OPTIONS...
guard() {
    expect "$1" "moved é/bin/starbeat-guard" --scene melee --simd "$best" --baselines known "${@:2}"
    cat out >>err
}

guard 0 --renew --scene melee,stacks
cp known/*.txt whole
guard 0 --renew
cmp whole known/*.txt || fail "renewing one scene changed the baseline"

guard 0 --strict
says '^guard: passed$'
cp report/instructions.gbench.json out
holds '.context | has("version") and has("commit") and has("compiler") and has("processor")'
holds "[.benchmarks[].name] == ([2000, 20000, 80000] | map(\"instructions/$best/melee/\\(.)\"))"
holds "(.benchmarks[0].real_time - $(awk '$1 == "melee" && $2 == 2000 { sum += $4 } END { print sum }' whole) | fabs) < 0.01"

PLANT=slowdown,allocation guard 1
says 'over 3% above its baseline; the phase that grew is move'
says 'a steady tick allocates, in move'

PLANT=quadratic guard 1 --baselines mistyped
says 'melee: move goes from .* with 4 times the troops'
says 'there is no baseline for .* in: melee;'

guard 2 --simd avx512
says 'which valgrind can run'

# A match is counted with its hash, which reads every troop once a beat.
guard 0 --renew --scene match --baselines played
awk '$2 == 80000 && $3 == "hash" && $4 > 1 / 24 { found = 1 } END { exit !found }' played/*.txt ||
    fail "the hash was not counted"

if [[ $best != scalar ]]; then
    PLANT=scalar guard 1 --renew
    says 'the vector path is lost'
    cmp whole known/*.txt || fail "a lost path was made the baseline"

    # A baseline for a lesser path does not stand in for the best one's.
    guard 0 --renew --simd scalar --baselines lesser
    guard 1 --simd scalar --baselines lesser
    says "there is no baseline for .*-$best in: melee;"
fi

# A scene with no baseline, or a spoilt one, fails, and the command that is offered mends that.
sed -i -E 's/^(stacks 2000 move) [^ ]*/\1 inf/' known/*.txt
guard 1 --scene stacks,draw
says 'there is no baseline for .* in: stacks,draw;'
expect 0 bash -c "$(grep -e '--renew --scene' out)"
grep -q '^draw 80000 frame' known/*.txt || fail "the command made no baseline"

# A baseline of the first release has no line that names its format.
sed -i 1d known/*.txt
guard 0
says '^melee +2000 .*\(\+0\.0%\)'
