#!/usr/bin/env bash
# Each limit, just inside and just past it, under a cap on memory.
# shellcheck source=tests/support/command.sh
source "$SOURCE_DIR/tests/support/command.sh"

# capped STATUS ARGUMENTS...: the answer must not be that memory ran out.
capped() {
    if is_sanitized; then
        expect "$1" starbeat "${@:2}" --threads 1
    else
        expect "$1" limited -v 400000 starbeat "${@:2}" --threads 1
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
