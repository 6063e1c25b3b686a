#!/usr/bin/env bash
# Each limit, just inside and just past it, under caps on memory and on processor time.
# shellcheck source=tests/support/command.sh
source "$SOURCE_DIR/tests/support/command.sh"
ulimit -t 120

# capped STATUS ARGUMENTS...: the answer must not be that memory ran out. $CAP is in KiB.
capped() {
    local threads=()
    if [[ $2 == sim || $2 == replay ]]; then
        threads=(--threads 1)
    fi
    if is_sanitized; then
        expect "$1" starbeat "${@:2}" "${threads[@]}"
    else
        expect "$1" limited -v "${CAP:-400000}" starbeat "${@:2}" "${threads[@]}"
    fi
    ! grep -q 'memory' err || fail "it asked for too much memory"
}

# grid COUNT: a map with this many stars.
grid() {
    awk -v count="$1" 'BEGIN { print "[map]\nformat = 1"
        for (i = 0; i < count; i++)
            printf "[star s%d]\nx = %d\ny = %d\nowner = %d\n", i, i % 40 * 200 - 3900,
                   int(i / 40) * 200 - 3900, i < 3 ? i + 1 : 0 }'
}

grid 1024 >most.ini
capped 0 sim most.ini --beats 2
grid 1025 >over.ini
capped 1 sim over.ini
says '1,?024'
grid 20000 >over.ini
capped 1 sim over.ini

grid 3 >padded.ini
printf '%*s' $((1048576 - $(stat -c %s padded.ini))) '' | tr ' ' '\n' >blanks
cat blanks >>padded.ini
capped 0 sim padded.ini --beats 1 --record padded.sbreplay
capped 0 replay padded.sbreplay --verify
echo >>padded.ini
capped 1 sim padded.ini
says 'MiB|1048576'
capped 1 sim /dev/zero
awk 'BEGIN { for (i = 0; i < 524288; i++) print "?" }' >mistakes.ini
capped 1 sim mistakes.ini
capped 1 sim trefoil --player 1=mistakes.ini
capped 1 sim trefoil --player 1=/dev/zero

{ grid 3 && echo 'troops = 8000001'; } >army.ini
capped 1 sim army.ini
says '8,?000,?000'

# The most troops that a map may start with. Only playing it takes their memory.
printf '[map]\nformat=1\nsymmetry=rotate3\n[star a]\nx=0\ny=900\nowner=1\ntroops=800\n' >host.ini
sed s/800/8000000/ host.ini >legion.ini
capped 0 map check legion.ini --json
holds '.[0].stars[2].garrison == [0, 0, 8000000]'
capped 1 sim legion.ini --swarm 2
capped 2 sim host.ini --swarm 10001
if ! is_sanitized; then
    CAP=1000000 capped 0 sim host.ini --swarm 10000 --beats 0 --record host.sbreplay --json
    holds '.peak_troops == 24000000'
    expect 1 limited -v 400000 starbeat replay host.sbreplay --verify --threads 1
    says '^host.sbreplay: .*out of memory'
fi

# Files that are larger than their kind may be.
truncate -s 257M huge
for command in 'map check' 'map import' 'music check' 'tournament --merge'; do
    read -ra words <<<"$command"
    capped 1 "${words[@]}" ./huge
    says 'over the limit'
done
awk 'BEGIN { for (i = 0; i < 50000; i++) print "P", i, i, i % 3, 1, 1 }' >planets.txt
capped 1 map import planets.txt
says '1024 planets'

# A replay whose first chunk claims 4 GiB, and a file that is larger than any replay.
printf 'SBREPLAY\1\0\0\0\1\0\0\0H\377\377\377\377' >boast.sbreplay
capped 1 replay boast.sbreplay --verify
says 'cut short'
truncate -s 2G huge.sbreplay
capped 1 replay huge.sbreplay --verify
says 'limit'

# A bot's line of 1 MiB that is as costly to read as it can be: very wide, and very deep.
jq -nc '[range(349000) | {}]' >wide
head -c 1048000 /dev/zero | tr '\0' '[' >deep
for line in wide deep; do
    capped 0 sim trefoil --beats 1 --player "1=bot:cat $line"
    says 'the limit is 2048|not a JSON list'
done
