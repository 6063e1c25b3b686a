#!/usr/bin/env bash
# Under a cap on memory, a match is refused with a swarm factor that fits, or stops and is kept.
# shellcheck source=tests/support/command.sh
source "$SOURCE_DIR/tests/support/command.sh"
if is_sanitized; then
    exit 77
fi
export SDL_VIDEODRIVER=dummy ALSOFT_DRIVERS=null STARBEAT_TRACE=$SCRATCH/trace
idle=(--player '1=idle' --player '2=idle' --player '3=idle')
REFUSAL='would run out of memory.*swarm [0-9]+ would fit$'

capped() {
    expect "$1" limited -v "$cap" starbeat "${@:2}"
}

# It starts with no troops, and makes 40,960,000 on its first beat. Every garrison is contested.
cap=250000
awk 'BEGIN { print "[map]\nformat = 1"
    for (i = 0; i < 1024; i++)
        printf "[star s%d]\nx = %d\ny = %d\nowner = %d\nlevel = 4\nmax_level = 4\n", i,
               i % 40 * 200 - 3900, int(i / 40) * 200 - 3900, i % 3 + 1 }' >full.ini
for command in sim play 'host --headless --port 0' \
    'tournament easy idle --seeds 1-2 --map trefoil --beats 3 --map'; do
    read -ra words <<<"$command"
    capped 1 "${words[@]}" full.ini --swarm 10000
    says "$REFUSAL"
done
capped 0 sim "$(starbeat map share full.ini)" --swarm 10000 --beats 0
for cap in 130000 150000 200000 250000; do
    capped 1 sim full.ini --swarm 10000 --beats 3
    capped 0 sim full.ini --beats 3 --swarm "$(grep -Eo '[0-9]+ would fit' err | cut -d' ' -f1)"
done

# Matches that fit one at a time are played so.
capped 0 tournament easy idle --map full.ini --swarm 350 --beats 1 --seeds 1-1 --threads 2

# Its first minute fits, and its second does not.
cap=150000
printf '[map]\nformat=1\nsymmetry=rotate3\n[star a]\nx=0\ny=900\nowner=1\n' >slow.ini
capped 1 sim slow.ini --swarm 3500 "${idle[@]}" --record slow.sbreplay --threads 1
says 'out of memory after [0-9]{3} beats'
says '^slow.sbreplay: '
[[ $(tail -c 33 slow.sbreplay | head -c 1) == E ]] || fail "the replay has no end"

printf 'troops=8000000\n' | cat slow.ini - >legion.ini
capped 1 map analyze legion.ini
says 'no swarm factor would fit'

# A save takes no second copy of the troops, to write or to read.
printf 'troops=300\n' | cat slow.ini - >army.ini
(ulimit -v 560000 && exec starbeat play army.ini --swarm 10000 --paused --threads 1 \
    --renderer software 2>err) &
eventually grep -qs '^screen match' trace
kill $!
wait $! || fail "the window did not close well"
save=data/starbeat/saves/continue.sbsave
expect 0 limited -v 400000 starbeat replay $save --verify --json --threads 1
holds '.peak_troops == 9000000'
capped 1 replay $save --verify
says "$REFUSAL"
capped 1 replay data/starbeat/replays/*.sbreplay
says "$REFUSAL"
