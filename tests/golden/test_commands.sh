#!/usr/bin/env bash
# The golden files that a command opens, and what each must hold.
# shellcheck source=tests/support/command.sh
source "$SOURCE_DIR/tests/support/command.sh"
golden=$SOURCE_DIR/tests/golden/2

# One map, in every encoding and quoting that a release took, as a file, a code and a replay.
for file in "$golden"/encodings/*; do
    name="Été’s" star=château hash=a252efb6ed421a47
    if [[ $file == */quoted-* ]]; then
        name=\"$name\" star=\"$star\"
    fi
    if [[ $file == */quoted-twins.* ]]; then
        hash=55d31a4a23db65c5
    fi
    case $file in
    *.ini) expect 0 starbeat sim "$file" --beats 2 --json --record again.sbreplay ;;
    *.code) expect 0 starbeat sim "$(<"$file")" --beats 2 --json --record again.sbreplay ;;
    *) cp "$file" again.sbreplay && expect 0 starbeat replay "$file" --verify --json ;;
    esac
    same="[.map, .stars[0].name, .hash] == $(jq -nc '$ARGS.positional' --args "$name" "$star" "$hash")"
    holds "$same"
    expect 0 starbeat replay again.sbreplay --verify --json
    holds "$same"
done

# A replay that was cut short, between two beats or within one, plays as far as it got.
expect 0 starbeat replay "$golden/cut/crash.sbreplay" --verify --json
says 'plays to tick 1500 .*cut short'
holds '.ticks == 1500'
expect 1 starbeat replay "$golden/cut/torn.sbreplay" --verify
says 'plays to tick 1476 .*cut short'

# The saves of every version hold the state that their replays reach.
for file in "$golden"/../*/*.sbsave; do
    expect 0 starbeat replay "$file" --verify
    grep -q 'so does the saved state' out || fail "the state of $file was not checked"
done

expect 0 starbeat sim "$golden/sharing/errand.ini" --beats 1 --json
holds '.swarm == 10 and [.factions[].player] == ["easy", "normal", "rusher"]'

for pack in "$(<"$golden/sharing/pack.code")" "$golden/sharing/pack.png"; do
    expect 0 starbeat map install "$pack"
    cmp "$golden/sharing/pack.ini" data/starbeat/packs/two-errands.ini
    rm data/starbeat/packs/two-errands.ini
done

expect 0 starbeat tournament --merge "$golden/reports/tournament.json" --json
holds '[.matches, .players[0].player, .players[0].wins, .beats.median] == [4, "hard", 4, 369]'

expect 0 starbeat-profile compare "$golden"/reports/profile.json{,} --threshold 20 --json
holds '.cases[0] | [.name, .old.time, .old.repeats] == ["calm/1000/1", 1.9518, 3]'
