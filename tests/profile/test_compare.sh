#!/usr/bin/env bash
# The verdicts of `starbeat-profile compare` and compare-builds, on made-up samples.
# shellcheck source=tests/support/command.sh
source "$SOURCE_DIR/tests/support/command.sh"

# saved FILE SAMPLES [FILTER]: a result in which calm stays as it is, and front has these samples.
saved() {
    jq -n --argjson samples "[$2]" '{commit: "abc", cases: [
        {scene: "calm", troops: 1000, threads: 1, ns_per_troop: 2, samples: [2, 2, 2], draw_ms: null},
        {scene: "front", troops: 1000, threads: 1, ns_per_troop: ($samples | add / length), $samples,
         median_ms: 1, phases: {move: 7, veer: 3}, noise: [], input: {seed: "1"}, simd: "128"}]}
        | '"${3:-.}" >"$1"
}

# judged STATUS VERDICT OLD NEW OPTIONS...
judged() {
    expect "$1" starbeat-profile compare "${@:3}" --json
    local whole=pass
    (($1 == 0)) || whole=unknown
    [[ $2 != slower ]] || whole=slower
    holds ".cases[1].verdict == \"$2\" and .verdict == \"$whole\" and .regression == (.verdict == \"slower\")"
}

saved base 10,10.2,9.9,10.1,9.8
saved slow 13,13.2,12.9,13.1,12.8
saved slight 10.5,10.7,10.4,10.6,10.3
saved noisy 7,25,9,20,13
judged 0 same base base
judged 0 same base slight
judged 1 unsure base noisy
judged 1 unsure noisy noisy
judged 0 faster slow base
judged 0 same base slow --threshold 35.5
judged 1 slower base slow
holds '(.cases[1].change_percent - 30 | fabs) < 0.1 and (.cases[1].old.spread - 0.015811 | fabs) < 1e-5'
holds 'has("version") and has("commit") and has("compiler") and has("processor") and .new.commit == "abc"'

# Many samples show even a slight slowdown, which then counts only under a lower threshold.
saved many "$(yes 10 | head -n 20 | paste -sd,)"
saved many-slight "$(yes 10.5 | head -n 20 | paste -sd,)"
judged 0 same many many-slight
judged 1 slower many many-slight --threshold 2

# A machine that wanders hides a slowdown, unless the samples were taken in turns.
for in_turns in false true; do
    saved wander-$in_turns 10,16,9,14,11 ".in_turns = $in_turns"
    saved wander-slow-$in_turns 13,21,11.7,18,14.4 ".in_turns = $in_turns"
done
judged 1 unsure wander-false wander-slow-false
judged 1 slower wander-true wander-slow-true

# One bad moment of the machine decides nothing, but a slowdown of half the samples does not pass.
saved spoilt 10,10.2,9.9,10.1,12.8
saved halved 10,10.2,9.9,20,20,20
judged 0 same base spoilt
judged 1 unsure base halved

# One sample a side leaves 8 degrees of freedom, for which the tables give 2.5% above t = 2.306.
saved one 10
saved tabled "$(jq -n '10 * (2.306004 * 0.1 * (2 | sqrt) | exp)')"
judged 1 unsure one one
judged 1 unsure base one
judged 1 unsure one tabled
holds '(.cases[1].p - 0.025 | fabs) < 1e-5'

# edited FILTER: the base, with its front changed.
edited() {
    jq ".cases[1] |= ($1)" base >edited
}

# Whichever figure tells of a slowdown is believed, and the phase is named in every form.
for figure in 'samples[]' ns_per_troop median_ms 'phases[]'; do
    edited ".$figure *= 1.3"
    judged 1 slower base edited
    holds '.cases[1].phase == "move"'
done
edited '.samples[] *= 2 | .phases.veer += 2'
judged 1 slower base edited
holds '.cases[1].phase == "veer"'
for form in --threshold=10 --markdown; do
    expect 1 starbeat-profile compare base edited $form
    grep -q 'the phase that grew is veer, from 3.00 to 5.00 ns' out || fail "no phase with $form"
done

# Every old case must be there, and be the same work, however fast it has become.
edited '.scene = "renamed"'
judged 1 'old only' base edited
edited '.threads = 2'
judged 1 'old only' base edited
holds '.cases[1].differs == "threads was 1 and is 2"'
jq '.cases += [.cases[1] | .scene = "fresh"]' base >longer
judged 0 same base longer
holds '.cases[2].verdict == "new only"'
jq '.cases += [.cases[1] | .input.seed = "2"]' base >longer
judged 1 'other work' base longer
edited '.input.seed = "2" | .simd = "avx2" | .samples[] /= 2'
judged 1 'other work' base edited
holds '.cases[1].differs == "seed was 1 and is 2; simd was 128 and is avx2"'
# But builds that take turns each run on their own best path.
saved narrow 10,10.2,9.9 '.in_turns = true | .cases[1] += {simd: "avx2", path: "avx2"}'
saved wide 8,8.2,7.9 '.in_turns = true | .cases[1] += {simd: "avx512", path: "avx512"}'
expect 0 starbeat-profile compare narrow wide
judged 1 slower wide narrow
jq '.processor = "Z80"' base >edited
expect 1 starbeat-profile compare base edited
grep -q '^calm/1000/1 and 1 more: .*processor was unknown and is Z80' out || fail "the processor is not named"

# Release 2 saved no input, so the work done must agree. It timed by the wall clock, noise and all,
# and is held against the same measure.
saved second 13,13.2,12.9,13.1,12.8 'del(.cases[1] | .input, .noise) | .cases[1].work.moved = 5'
edited '.work.moved = 5 | .noise = [range(5) | 1.3]'
judged 0 same second edited
edited '.work.moved = 5 | .noise = [range(5) | 1.3] | .samples[] *= 1.3'
judged 1 slower second edited
edited '.work.moved = 6'
judged 1 'other work' second edited

# The first release saved no samples, and nothing of its origin.
saved first 10 'del(.commit, .cases[].samples)'
saved first-slow 119.4 'del(.commit, .cases[].samples)'
judged 1 unsure first base
judged 0 same first base --threshold 30
judged 1 slower first first-slow

saved drawn 10 '.cases[1] += {draw_ms: 5, draw_samples: [5, 5.1, 4.9]}'
saved drawn-slow 10 '.cases[1] += {draw_ms: 9, draw_samples: [9, 9.1, 8.9]}'
expect 1 starbeat-profile compare drawn drawn-slow
grep -q '^front/1000/1/draw is 80% slower' out || fail "the slower drawing is not named"
expect 1 starbeat-profile compare drawn one
grep -q '^front/1000/1/draw .* old only$' out || fail "a lost case is not shown"

# shellcheck disable=SC2016 # the backticks are Markdown's
{
    saved marked 13,13.2,12.9,13.1,12.8 '.commit = "`<b>|\n"'
    expect 1 starbeat-profile compare base marked --markdown
    grep -q '^| `front/1000/1` | .* | +30.0% | .* | slower |$' out || fail "no row of Markdown"
    grep -q 'commit `__b___`' out || fail "text from a file became markup"
}

echo '{"cases": [' >torn
echo '{"cases": []}' >empty
for bad in torn empty missing; do
    expect 1 starbeat-profile compare base $bad
    says "^$bad:"
done
for odd in '.samples[2] = '{0,-1,null,'"9"',1e300} '.samples = '{'[]',7,null} '.ns_per_troop = 0' '.draw_ms = "x"'; do
    edited "$odd"
    expect 1 starbeat-profile compare edited edited --json
    says '^edited: case 2 '
    holds '.verdict == "unknown"'
done
for wrong in '' base 'base base base' 'base base --threshold '{-1,x,nan} 'base base --json --markdown'; do
    # shellcheck disable=SC2086 # split into words
    expect 2 starbeat-profile compare $wrong
done

# made_up SEED RATIO COUNT: 100 cases in turns, with the first COUNT of 20 seeded samples each, which
# scatter by 3%.
made_up() {
    awk -v state="$1" -v ratio="$2" -v count="$3" '
        function uniform() { return (state = state * 48271 % 2147483647) / 2147483647 }
        BEGIN {
            printf "{\"in_turns\": true, \"cases\": ["
            for (c = 0; c < 100; c++) {
                printf "%s{\"scene\": \"calm\", \"troops\": %d, \"threads\": 1, \"ns_per_troop\": 1, \"samples\": [", c ? "," : "", c
                for (i = 0; i < 20; i++) {
                    noise = sqrt(-2 * log(uniform())) * cos(6.283185307 * uniform())
                    if (i < count) printf "%s%d", i ? "," : "", 1e6 * ratio * exp(0.03 * noise)
                }
                printf "]}"
            }
            print "]}"
        }'
}

# passed RATIO: how many of the cases pass at any of the looks.
passed() {
    for count in 3 4 5 6 7 8 10 12 15 20; do
        made_up 104729 1 $count >before
        made_up 1299709 "$1" $count >after
        starbeat-profile compare before after || true
    done | awk '$NF == "same" && !seen[$1]++ { count++ } END { print count + 0 }'
}
(($(passed 1.1) <= 5)) || fail "looking again and again passes over 5% of cases at the threshold"
(($(passed 1) == 100)) || fail "cases that have not changed stay undecided"

# fake NAME FILE: a build whose profiler prints the file's cases, each with its next sample.
fake() {
    mkdir "$1.d"
    cat >"$1.d/starbeat-profile" <<END
#!/bin/bash
[[ \$1 != compare ]] || exit 2
scene=\$(sed -n 's/.*--scene \([a-z]*\).*/\1/p' <<<"\$*")
echo "\${scene:-calm front}" >>$1.asked
jq --arg scene "\$scene" --rawfile asked $1.asked '.cases |= map(select(\$scene == "" or .scene == \$scene)
    | .scene as \$name | .samples |= [.[([\$asked | scan(\$name)] | length - 1) % length]])' $2
END
    chmod +x "$1.d/starbeat-profile"
}
saved shaky 10,11,9.4,10.3,9.8,10,10.1
jq 'del(.cases[0]) | .cases[].samples[] *= 1.05' base >lost
for build in base slow shaky noisy lost; do
    fake $build $build
done
cp -r base.d old.d && sed -i s/base.asked/old.asked/g old.d/starbeat-profile

# builds STATUS NEW OPTIONS...
builds() {
    rm -f ./*.asked
    expect "$1" "$SOURCE_DIR/tools/profile/compare-builds" old.d "$2.d" "${@:3}"
}
builds 0 shaky --json
holds '.cases[0].new.repeats == 3 and .cases[1].new.repeats > 3'
builds 0 slow --threshold 50
builds 1 slow --markdown
grep -q '^\*\*Failed:.* slower\.$' out || fail "no Markdown"
builds 1 noisy --seconds 0 --json
holds '.verdict == "unknown" and .cases[1].new.repeats == 3'
ROUNDS=4 builds 1 noisy --json
holds '.verdict == "unknown" and .cases[1].new.repeats == 4'
builds 1 lost
grep -Eq '^calm/1000/1 +2.00 ns +old only$' out || fail "a lost case has a new time"
grep -Eq '^front/1000/1 +10.03 ns .* 10.53 ns ' out || fail "the columns are not each build's own"
builds 1 absent
for wrong in --threshold={,x} --seconds=x --save=file '--json --markdown'; do
    # shellcheck disable=SC2086 # split into words
    builds 2 base $wrong
done
