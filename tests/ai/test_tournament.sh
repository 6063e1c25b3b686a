#!/usr/bin/env bash
# `starbeat tournament` as a user runs it: seatings, reports, split runs and bad input.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config

tournament() { "$BUILD_DIR/starbeat" tournament "$@"; }

# holds FILE CONDITION
holds() {
    jq -e "$2" "$1" >/dev/null || { echo "$1 does not have: $2" >&2; cat "$1" >&2; exit 1; }
}

# refuses STATUS WORDS ARGUMENT...
refuses() {
    local status=0
    tournament "${@:3}" >out 2>err || status=$?
    if [[ $status != "$1" || -s out ]] || ! grep -qF -- "$2" err; then
        echo "tournament ${*:3}: status $status, $(cat err)" >&2
        exit 1
    fi
}

tournament hard idle --map classic --seeds 1-2 --json >whole.json
holds whole.json '.matches == 6 and .timeouts == 0 and .seats[0].wins == [2, 2, 2]'
holds whole.json '.players[0] | .player == "hard" and .wins == 6 and (.interval[0] * 100 | round) == 61'
holds whole.json '.players[1] | .matches == 6 and .wins == 0 and (.chance * 3 | round) == 2'

# Seeds run apart, on any number of threads, add up to the same report.
tournament hard idle --map classic --seeds 1 --threads 1 --json >1.json
tournament hard idle --map classic --seeds 2 --threads 3 --json >2.json
tournament --merge 1.json 2.json --json | cmp - whole.json
cat 1.json 2.json >both.json
tournament --merge both.json --json | cmp - whole.json
tournament --merge both.json | grep -E '^ +6 +6 +100.0% +61.0 to 100.0% +33% +hard$' >/dev/null

# Any match of a report can be played again on its own.
"$BUILD_DIR/starbeat" sim classic --seed 1 --player 1=hard --player 2=idle --player 3=idle --json >sim.json
holds whole.json ".results[0] | .players == [\"hard\", \"idle\", \"idle\"] and .beats == $(jq .beats sim.json)"

printf '[map]\nformat = 1\nname = Duel\nsymmetry = mirror\n[star a]\nx = 300\ny = 0\nowner = 1\n' >duel.ini
printf '[skill]\npause = 9\n' >mine.ini
tournament easy mine.ini 'bot:while read -r _; do echo []; done' --map classic --map duel.ini \
    --seeds 7 --beats 2 --json >mixed.json
holds mixed.json '.matches == 12 and .timeouts == 12 and ([.results[].players] | unique | length) == 12'
holds mixed.json '[.seats[] | [.factions, .matches]] == [[3, 6], [2, 6]] and (.players | length) == 3'
tournament normal --generated 1-3 --seeds 1-2 --beats 2 --swarm 5 --json >alike.json
holds alike.json '.matches == 6 and (.maps | length) == 3 and .results[0].swarm == 5'

# Every match leaves its replay, though runs share the folder, and says which bots failed.
dying='bot:read -r _; echo []; read -r _; exit 3'
recorded=(--map classic --seeds 1 --beats 6 --record kept/here --json)
tournament "$dying" 'bot:echo nonsense; cat' easy "${recorded[@]}" >faults.json 2>/dev/null
tournament hard idle "${recorded[@]}" >>faults.json
tournament hard idle "${recorded[@]}" --swarm 2 >>faults.json
tournament hard idle "${recorded[@]}" >/dev/null
tournament --merge faults.json --json >all.json
# shellcheck disable=SC2016
holds all.json '.results[:6] | all(.players as $players | (.faults | map(.beat) | sort) == [0, 1] and
    all(.faults[]; .player == $players[.faction - 1] and .cause != ""))'
holds all.json '.results[6:] | length == 6 and all(.faults == [])'
diff <(jq -r '.results[].replay' all.json | sort) <(find kept -type f | sort)
for replay in kept/here/*; do
    "$BUILD_DIR/starbeat" replay "$replay" --json >replay.json
    holds all.json ".results[] | select(.replay == \"$replay\") |
        [.players, .swarm, .beats] == $(jq -c '[[.factions[].player], .swarm, .beats]' replay.json)"
done
tournament --merge faults.json | grep 'a bot failed.*: 6$' >/dev/null
echo mine >"$(jq -r '.results[8].replay' all.json)"
refuses 1 'left alone' hard idle "${recorded[@]}"
refuses 1 'all.json' hard --map classic --record all.json
refuses 2 --merge --merge all.json --record kept
(ulimit -f 0 && ! tournament easy --map duet --seeds 1 --beats 2 --record full --json 2>/dev/null) | cat >full.json
holds full.json '.results[0].replay == null'

tournament --help | grep -- --seeds >/dev/null
refuses 2 'name the players'
refuses 2 human hard human
refuses 2 --seeds hard --seeds 5-1
refuses 2 --swarm hard --swarm 0
refuses 2 'maps' hard --generated 0-9223372036854775807
refuses 1 'fewer seeds' hard --map classic --seeds 0-9223372036854775807
refuses 1 hrad hrad --map classic
refuses 1 nowhere hard --map nowhere
printf '[skill]\npause = fast\n' >bad.ini
refuses 1 "bad.ini:2: pause is \`fast\`; make it a whole number" bad.ini hard --map classic
refuses 1 'sim.json:1: this is no tournament report' --merge sim.json
{ cat 1.json; head -c 100 2.json; } >cut.json
refuses 1 'cut.json:2:' --merge cut.json
for key in swarm winner beats; do
    jq -c ".results[0].$key += 4294967296" 1.json >wrapped.json
    refuses 1 'no tournament report' --merge wrapped.json
done
