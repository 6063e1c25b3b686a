#!/usr/bin/env bash
# The verdicts of `starbeat-profile compare` and compare-builds, on made-up samples.
# shellcheck source=tests/support/command.sh
source "$SOURCE_DIR/tests/support/command.sh"

# saved FILE SAMPLES [FILTER]: a result in which calm stays as it is, and front has these samples.
saved() {
    jq -n --argjson samples "[$2]" '{commit: "abc", cases: [
        {scene: "calm", troops: 1000, threads: 1, ns_per_troop: 2, samples: [2, 2, 2], draw_ms: null},
        {scene: "front", troops: 1000, threads: 1, ns_per_troop: $samples[0], $samples}]}
        | '"${3:-.}" >"$1"
}

# judged STATUS VERDICT OLD NEW OPTIONS...
judged() {
    expect "$1" starbeat-profile compare "${@:3}" --json
    holds ".cases[1].verdict == \"$2\" and .cases[0].verdict == \"same\" and .regression == ($1 == 1)"
}

saved base 10,10.2,9.9,10.1,9.8
saved slow 13,13.2,12.9,13.1,12.8
saved slight 10.5,10.7,10.4,10.6,10.3
saved noisy 7,25,9,20,13
judged 0 same base base
judged 0 same base slight
judged 0 unsure base noisy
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
    saved wander-slow-$in_turns 13,21,11.5,18,14.5 ".in_turns = $in_turns"
done
judged 0 unsure wander-false wander-slow-false
judged 1 slower wander-true wander-slow-true

# One sample a side leaves 4 degrees of freedom, for which the tables give 2.5% above t = 2.776.
saved one 10
saved tabled "$(jq -n '10 * (2.776445 * 0.1 * (2 | sqrt) | exp)')"
judged 0 unsure one tabled
holds '(.cases[1].p - 0.025 | fabs) < 1e-5'

# The first release saved no samples, and nothing of its origin.
saved first 10 'del(.commit, .cases[].samples)'
saved first-slow 119.4 'del(.commit, .cases[].samples)'
judged 0 same first base
judged 1 slower first first-slow

saved drawn 10 '.cases[1] += {draw_ms: 5, draw_samples: [5, 5.1, 4.9]}'
saved drawn-slow 10 '.cases[1] += {draw_ms: 9, draw_samples: [9, 9.1, 8.9]}'
expect 1 starbeat-profile compare drawn drawn-slow
grep -q '^Failed: 1 of 3 .*(front/1000/1/draw)' out || fail "the slower drawing is not named"
expect 0 starbeat-profile compare drawn one
grep -q '^front/1000/1/draw .* old only$' out || fail "a lost case is not shown"

# shellcheck disable=SC2016 # the backticks are Markdown's
{
    saved marked 13,13.2,12.9,13.1,12.8 '.commit = "`<b>|\n"'
    expect 1 starbeat-profile compare base marked --markdown
    grep -q '^| `front/1000/1` | .* | +30.0% | .* | slower |$' out || fail "no row of Markdown"
    grep -q 'commit `__b___`' out || fail "text from a file became markup"
}

saved other 10 '.cases[].troops = 5000'
saved zero 10,0
echo '{"cases": [' >torn
echo '{}' >empty
for bad in other zero torn empty missing; do
    expect 1 starbeat-profile compare base $bad
    says "^$bad:"
done
for wrong in '' base 'base base base' 'base base --threshold '{-1,x,nan} 'base base --json --markdown'; do
    # shellcheck disable=SC2086 # split into words
    expect 2 starbeat-profile compare $wrong
done

# Builds whose profilers print those results, and which like the first release have no `compare`.
for build in first first-slow; do
    mkdir "$build.d"
    printf '#!/bin/sh\ncase $* in compare*) exec starbeat-profile "$@" ;; esac\ncat %s\n' $build >"$build.d/starbeat-profile"
    chmod +x "$build.d/starbeat-profile"
done
builds=$SOURCE_DIR/tools/profile/compare-builds
expect 0 "$builds" first.d first.d
expect 0 "$builds" first.d first-slow.d --threshold 2000
expect 1 "$builds" first.d first-slow.d
grep -q '^front/1000/1 .* +1094.0%  0 of 5$' out || fail "no table"
expect 1 "$builds" first.d first-slow.d --markdown
grep -q '^\*\*Failed:' out || fail "no Markdown"
