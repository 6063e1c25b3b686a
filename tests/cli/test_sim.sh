#!/usr/bin/env bash
# `starbeat sim`: its JSON, its options, and bad input.
# shellcheck source=tests/support/command.sh
source "$SOURCE_DIR/tests/support/command.sh"
idle=(--player '1=idle' --player '2=idle' --player '3=idle')

expect 0 starbeat sim trefoil "${idle[@]}" --beats 100 --swarm 3 --json
holds '[.map, .seed, .swarm, .outcome, .winner, .beats] == ["Trefoil", 1, 3, "timeout", 0, 100]'
holds '(.hash | test("^[0-9a-f]{16}$")) and .peak_troops == 2700 and .troop_ticks > 900 * 2400'
holds '.factions[1] == {id: 2, player: "idle", stars: 2, made: 900, alive: 900, fought: 0,
                        spent: 0, faded: 0, burned: 0, points: 0}'
holds '.stars[0] | contains({id: 0, name: "home", x: 0, y: 700, owner: 1, level: 1, max_level: 2,
                             damage: 0, claimant: 0, progress: 0}) and .garrison == [600, 0, 0]'
holds '(.stars | length) == 7 and (.stars[1].x + 606.218 | fabs) < 0.01'

expect 0 starbeat sim trefoil --player 1=idle --player 3=idle --json
holds '.outcome == "win" and .winner == 2 and .factions[1].player == "normal"'
holds '.factions | all(.made == .alive + .fought + .spent + .faded)'

expect 0 starbeat sim trefoil --seed 5 --beats 200 --json
mv out first
expect 0 starbeat sim --threads 3 --portable --seed 5 --beats 200 --json trefoil
cmp first out || fail "the same seed gave another match"
for path in scalar 128 avx2 avx512; do
    if starbeat sim trefoil --beats 1 --simd $path >out 2>err; then
        grep -q "on the $path path" out || fail "--simd $path took another path"
        expect 0 starbeat sim trefoil --seed 5 --beats 200 --json --simd $path
        cmp first out || fail "the $path path gave another match"
    else
        [[ $path != scalar ]] || fail "no scalar path"
        expect 1 starbeat sim trefoil --simd $path
        says "lacks that path"
    fi
done
expect 2 starbeat sim trefoil --simd mmx
expect 0 starbeat sim trefoil --beats 2 --png last.png
grep -q 'undecided after 2 beats' out || fail "no summary"
[[ $(head -c 4 last.png | tail -c 3) == PNG ]] || fail "no picture"

expect 0 starbeat sim --help
for wrong in '' 'trefoil trefoil' 'trefoil --fast' 'trefoil --seed' 'trefoil --seed -1' \
    'trefoil --swarm 0' 'trefoil --swarm 10001' 'trefoil --beats 1.5' 'trefoil --threads 0' \
    'trefoil --player 4=easy' 'trefoil --player easy' 'trefoil --player 1=' \
    'trefoil --player 1=bot:' 'trefoil --player 1=human'; do
    read -ra words <<<"$wrong"
    expect 2 starbeat sim "${words[@]}"
    says 'starbeat sim --help'
    [[ ! -s out ]] || fail "wrong usage printed a result"
done

# An option is no other option's value, unless it is joined to it.
for option in --json --js --seed=2 -h --verify --jsno --; do
    expect 2 starbeat sim trefoil --beats 1 --record $option
    says 'record needs a value'
    [[ ! -e $option ]] || fail "it wrote a file named $option"
done
expect 0 starbeat sim trefoil --beats 1 --record=--json --png=--x --timeline -1
[[ -s --json && -s --x && -s -1 ]] || fail "a value that starts with a hyphen was lost"
expect 2 starbeat sim trefoil --seed -1
says 'seed takes a whole number from 0 to'
expect 2 starbeat sim trefoil --s 1
says 'more than one option'
expect 2 starbeat sim trefoil --json=yes
says 'json takes no value'

expect 1 starbeat sim nowhere
says nowhere
printf '[map]\nformat = 1\n[star a]\nx = ten\ny = 0\n' >bad.ini
expect 1 starbeat sim bad.ini
says '^bad.ini:4: '
expect 1 starbeat sim trefoil --player 2=nobody
says nobody
expect 1 starbeat sim trefoil --beats 1 --record missing/folder.sbreplay
says '^missing/folder.sbreplay: '
expect 1 starbeat sim trefoil --beats 1 --png missing/folder.png
says '^missing/folder.png: '

printf '[map]\nformat=1\nsymmetry=mirror\n[star a]\nx=300\ny=0\nowner=1\ntroops=800\n' >duel.ini
expect 0 starbeat sim duel.ini --beats 0 --player 3=hard --json
says 'no faction 3'
holds '[.factions[].id] == [1, 2]'
cp duel.ini duel.kept
printf '[personality]\n' >mine.ini
expect 0 starbeat sim duel.ini --beats 1 --record duel.sbreplay
for clash in 'sim duel.ini --record ./duel.ini' 'sim duel.ini --png duel.ini' \
    'sim duel.ini --player 1=mine.ini --record mine.ini' 'map analyze duel.ini --png duel.ini' \
    'replay duel.sbreplay --wav duel.sbreplay' 'map import duel.ini -o duel.ini'; do
    read -ra words <<<"$clash"
    expect 2 starbeat "${words[@]}"
    says 'would replace'
done
expect 2 starbeat-profile --replay duel.sbreplay --trace duel.sbreplay
cmp duel.ini duel.kept || fail "an output replaced its input"
expect 0 starbeat replay duel.sbreplay --verify
sed s/800/801/ duel.ini >crowd.ini
expect 1 starbeat sim crowd.ini --swarm 10000
says '8,?000,?000'

if ! is_sanitized; then
    expect 1 limited -v 200000 starbeat sim duel.ini --swarm 10000 --threads 1
    says 'memory'
    sed s/800/0/ duel.ini >growing.ini
    expect 1 limited -v 100000 starbeat sim growing.ini --swarm 10000 --threads 1 "${idle[@]}"
    says 'memory'
fi

sed 's|^rivals.*|rivals = nemesis, easy|' "$SOURCE_DIR/tests/golden/2/sharing/errand.ini" >lacking.ini
expect 0 starbeat sim lacking.ini --beats 1
says 'rival "nemesis" is not installed, so normal plays'
