#!/usr/bin/env bash
# The map commands: their output, their errors and their exit statuses.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "failed on line $LINENO" >&2' ERR
cd "$scratch"
export XDG_DATA_HOME=$scratch/données

map() {
    "$BUILD_DIR/starbeat" map "$@"
}

exits() {
    local status=0
    map "${@:2}" >out 2>errors || status=$?
    [[ $status == "$1" ]]
}

map check trefoil --json | jq -e '.[0] | .ok and .name == "Trefoil" and .symmetry == "rotate3"
    and .factions == 3 and .symmetric and .errors == [] and (.stars[1] | .name == "home"
    and .owner == 2 and .garrison == [0, 100, 0] and (.x + 606.218 | fabs) < 0.01)'
printf '[map]\nformat = 1\nname = Bad\n[star a]\nx = one\ny = two\n' >bad.ini
exits 1 check bad.ini missing.ini trefoil --json
jq -e '[.[].ok] == [false, false, true] and (.[0].errors | length) == 2' out
grep '^bad.ini:5: ' errors
grep '^bad.ini:6: ' errors
exits 1 check /dev/zero
exits 2 check

mkdir -p "$XDG_DATA_HOME/starbeat/maps"
map generate --seed 5 --size 12 --symmetry mirror -o "$XDG_DATA_HOME/starbeat/maps/星.ini"
map check 星 --json | jq -e '.[0] | .symmetric and .factions == 2'
exits 2 generate --symmetry none
exits 1 generate -o nowhere/map.ini

printf 'P 0 0 1 100 5\nP 8 6 2 100 5\nP 4 3 0 9 2\n' >planets.txt
map import planets.txt -o imported.ini
map check imported.ini --json | jq -e '.[0] | .symmetry == "rotate2" and (.stars | length) == 3'
exits 2 import planets.txt -o ./planets.txt
exits 1 import bad.ini -o imported.ini
map check imported.ini
jq -e '.[0].errors | length == 1 and (.[0] | test("map import"))' <(map check planets.txt --json)
[[ $(map import imported.ini 2>&1) == 'imported.ini:1: this is a Starbeat map already; it needs no importing' ]]

printf '[map]\n[star a]\nx=0\ny=0\nowner=1\nlevel=2\ntroops=500\n[star b]\nx=300\ny=0\nowner=2\n' >lopsided.ini
map analyze lopsided.ini --matches 12 --threads 1 --json --png heat.png >one
map analyze lopsided.ini --matches 12 --threads 3 --json >three
cmp one three
jq -e '.seats[0].wins == 12 and .seats[0].low > 0.7 and .fairness == "uneven" and .stalemates == 0
    and .stars[0].name == "b" and (.verdict | test("faction 1 took 100%"))' one
[[ $(head -c 4 heat.png | tail -c 3) == PNG ]]
map analyze duet --matches 3 --beats 20 | grep 'Too few.*deadlock'
exits 2 analyze duet --matches 0
exits 1 analyze duet --ai nobody

# Terrain reaches the reports, the bots and the replays.
map check sluice back-door pulsar orrery regency trefoil --json >out
jq -e '(.[0].walls | length == 9 and .[0] == {name: "door", x1: -180, y1: 312, x2: 180, y2: 312,
        open: 16, shut: 16, shift: 0}) and (.[1].wormholes | length == 3 and .[0].y1 == 740)
    and (.[2].novas[0] | .radius > 0 and .every == 32 and .kills == 100 and .empties == false)
    and .[3].stars[0].orbit == null and (.[3].stars[6].orbit | .beats > 0 and .x == 0)
    and .[4].points > 0 and .[4].stars[-1].crown and .[5].walls == []' out
"$BUILD_DIR/starbeat" sim sluice --beats 2 --player '1=bot:head -n 1 >state' --record new.sbreplay
jq -e '(.walls | length) == 9 and .novas == [] and .wormholes == []' state
"$BUILD_DIR/starbeat" replay new.sbreplay --verify
map generate --seed 5 --terrain -o terrain.ini
grep -x 'format = 2' terrain.ini
map check terrain.ini --json | jq -e '.[0] | .symmetric and .warnings == []'
