#!/usr/bin/env bash
# `sim --record` and `starbeat replay`, including a killed game and a full disk.
# shellcheck source=tests/support/command.sh
source "$SOURCE_DIR/tests/support/command.sh"
endless=(trefoil --beats 1000000 --player '1=idle' --player '2=idle' --player '3=idle')

is_over() {
    [[ -e $1 ]] && (($(stat -c %s "$1") > $2))
}

cp "$SOURCE_DIR/maps/trefoil.ini" mine.ini
expect 0 starbeat sim mine.ini --beats 150 --seed 9 --player 2=hard --record a.sbreplay --json
mv out played
rm mine.ini
expect 0 starbeat replay a.sbreplay --verify --json
cmp played out || fail "the replay has another result"
expect 0 starbeat sim trefoil --beats 150 --seed 9 --player 2=hard --record b.sbreplay
cmp a.sbreplay b.sbreplay || fail "the same match gave other bytes"

head -c -100 a.sbreplay >cut.sbreplay
expect 1 starbeat replay cut.sbreplay --verify
says '^cut.sbreplay: .*tick [0-9]+.*cut short'
printf 'spoilt' | dd of=b.sbreplay bs=1 seek=2000 conv=notrunc status=none
expect 1 starbeat replay b.sbreplay --verify
says 'tick [0-9]+.*(checksum|a size in it is wrong)'
: >empty.sbreplay
for file in empty.sbreplay missing.sbreplay played .; do
    expect 1 starbeat replay "$file" --verify
    says "^$file: "
done
expect 1 starbeat replay a.sbreplay
says '[Dd]isplay'
expect 0 starbeat replay --help
expect 2 starbeat replay
expect 2 starbeat replay a.sbreplay --wav a.wav --mute drums
expect 2 starbeat replay a.sbreplay --verify --mute music

expect 0 starbeat sim trefoil --beats 8 --record short.sbreplay
expect 0 starbeat replay short.sbreplay --wav short.wav --mute music
is_over short.wav $((8 * 24000 * 4)) || fail "the sound is shorter than the match"
head -c -1 short.sbreplay >cut.sbreplay
expect 0 starbeat replay cut.sbreplay --wav cut.wav
says 'cut short'

# Killed while recording: what was written plays, and an older file of that name is untouched.
cp a.sbreplay old.sbreplay
for name in new.sbreplay old.sbreplay; do
    starbeat sim "${endless[@]}" --record $name &
    file=$([[ $name == new* ]] && echo $name || echo $name.starbeat-$!-1.tmp)
    eventually is_over "$file" 1500
    kill -s KILL $!
    wait $! 2>/dev/null || true
    expect 0 starbeat replay "$file" --verify
    says 'plays to tick [0-9]{3,} .*recording was cut short'
done
cmp a.sbreplay old.sbreplay || fail "the older replay was lost"

expect 1 limited -f 2 starbeat sim trefoil --beats 300 --record old.sbreplay
says 'cannot write'
cmp a.sbreplay old.sbreplay || fail "a full disk lost the older replay"
expect 1 starbeat sim trefoil --beats 1 --record /dev/full
says 'No space'
expect 0 starbeat sim trefoil --beats 8 --record old.sbreplay
cmp short.sbreplay old.sbreplay || fail "the new replay did not replace the old"
! compgen -G 'old.sbreplay?*' || fail "a part was left behind"
