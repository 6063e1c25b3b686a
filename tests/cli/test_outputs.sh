#!/usr/bin/env bash
# What the commands write: never over another kind of file or somebody's work, and whole.
# shellcheck source=tests/support/command.sh
source "$SOURCE_DIR/tests/support/command.sh"
idle=(--player '1=idle' --player '2=idle')
printf 'P 0 0 1 100 5\nP 8 6 2 100 5\nP 4 3 0 9 2\n' >planets.txt
printf 'P 0 0 1 100 5\nP 9 6 2 100 5\n' >others.txt
starbeat sim duet --beats 2 --record played >/dev/null

no_litter() {
    [[ -z $(find . -name '*.tmp') ]] || fail "left behind: $(find . -name '*.tmp')"
}

# write KIND FILE [slow]: with `slow`, the work ahead of the writing would never end.
write() {
    local sim=(starbeat sim duet "${idle[@]}" --beats "${3:+40000}2")
    local profile=(starbeat-profile --scene front --troops 1000 --beats 1 --repeats 1)
    case $1 in
    replay) "${sim[@]}" --record "$2" ;;
    picture) "${sim[@]}" --png "$2" ;;
    timeline) "${sim[@]}" --timeline "$2" ;;
    sound) starbeat replay played --mute music --wav "$2" ;;
    card) starbeat map share duet --png "$2" ;;
    map) starbeat map generate -o "$2" ;;
    *) "${profile[@]}" "--$1" "$2" ;;
    esac
}

kinds=(replay picture timeline sound card map save gbench chart trace)
mkdir files
for kind in "${kinds[@]}"; do
    : >"files/$kind"
    expect 0 write "$kind" "files/$kind"
    expect 0 write "$kind" "files/$kind"
    expect 0 write "$kind" /dev/null
    expect 1 write "$kind" /dev/full
    for place in files nowhere/file '' new/; do
        expect 1 write "$kind" "$place"
        [[ ! -s out ]] || fail "$kind did its work before it refused '$place'"
    done
done
echo 'Buy milk' >files/notes
echo '{"name": "mine"}' >files/json
cp "$SOURCE_DIR/tests/golden/2/speed.sbsave" files/saved
cp "$SOURCE_DIR/data/packs/starbeat.ini" files/pack
cp "$SOURCE_DIR/data/personalities/hard.ini" files/personality
printf '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\2\0\0\0\x90wS\xde\0\0\0\fIDATx\x9c' >files/photo
printf 'RIFF$\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xac\0\0\x88\x58\1\0\2\0\x10\0data\0\0\0\0' >files/song
cp -r files before
for kind in "${kinds[@]}"; do
    for file in files/*; do
        [[ $file != "files/$kind" ]] || continue
        expect 1 write "$kind" "$file" slow
        says "^$file: it is .*choose another name"
        [[ ! -s out ]] || fail "$kind did its work before it refused $file"
    done
done
expect 1 starbeat map analyze duet --png files/card
expect 1 starbeat map import planets.txt -o files/notes
expect 1 starbeat host duet --headless --listen 127.0.0.1 --port 0 --record files/saved
says 'saved match'
expect 2 starbeat sim duet --record twice --png ./twice
diff -r files before || fail "a file of another kind was changed"

# Writers at once, on a new name, an empty file and an old replay.
echo mine >both.part
for round in new empty old; do
    [[ $round != empty ]] || : >both
    writers=()
    for seed in 1 2 3 4; do
        starbeat sim trefoil --beats 200 --seed $seed --record both >/dev/null &
        writers+=($!)
    done
    for writer in "${writers[@]}"; do
        wait "$writer" || fail "a writer failed on the $round file"
    done
    expect 0 starbeat replay both --verify
done
[[ $(<both.part) == mine ]] || fail "an unrelated file was changed"

# Links, permissions, pipes and streams.
ln -s files/later link
expect 0 write replay link
chmod 640 files/later
expect 0 write replay link
[[ -L link && $(stat -c %a files/later) == 640 ]] || fail "the link or the permissions were lost"
ln -s loop loop
expect 1 write replay loop
mkfifo pipe
cat pipe >piped &
expect 0 write replay pipe
wait $!
cmp piped files/later || fail "the pipe got another replay"
echo first >log
write timeline /dev/stdout >>log
[[ $(head -n 1 log) == first && $(grep -c '^{"beat"\|^Peak' log) == 4 ]] || fail "the log lost lines"

# A command that is ended leaves the old files, and nothing else.
starbeat sim duet "${idle[@]}" --beats 4000000 --record files/replay --timeline files/timeline &
eventually compgen -G 'files/replay*.tmp' >/dev/null
eventually test -s "files/replay.starbeat-$!-1.tmp"
kill $!
wait $! || true
cmp files/replay before/replay
cmp files/timeline before/timeline
no_litter

# Standard output that takes nothing.
to_full() { "$@" >/dev/full; }
to_closed() { "$@" >&-; }
mkfifo unread
# shellcheck disable=SC2094
to_unread() { "$@" 3<>unread >unread 3<&-; }
expect 1 to_unread starbeat sim duet "${idle[@]}" --beats 10000000 --timeline /dev/stdout
expect 1 to_unread starbeat sim duet --beats 9 --timeline /dev/stdout --record whole
expect 0 starbeat replay whole --json
[[ $(jq .beats out) == 9 ]] || fail "a closed pipe cut the replay short"
for way in to_full to_closed to_unread; do
    expect 1 $way starbeat --version
    expect 1 $way starbeat sim duet --beats 2 --json --record shut
    expect 0 starbeat replay shut --verify
    expect 1 $way starbeat map generate --size huge
    expect 1 $way starbeat map check files/map
    expect 1 $way starbeat tournament easy --map duet --seeds 1 --beats 2 --json
    expect 1 $way starbeat music check "$SOURCE_DIR/maps/duet.ini" --help
done

# -o replaces what a command wrote.
as_release_2() { sed 's/^format = .*/format = 1/'; }
mkdir maps
for size in 10 17 small huge 400; do
    for symmetry in mirror kaleidoscope; do
        expect 0 starbeat map generate --seed "${#size}" --size $size --symmetry $symmetry -o maps/a.ini
        expect 0 starbeat map generate --size $size --symmetry $symmetry --terrain -o maps/a.ini
    done
done
expect 0 starbeat map import planets.txt -o maps/a.ini
expect 0 starbeat map import others.txt -o maps/a.ini
starbeat map import others.txt | head -n -2 | as_release_2 >maps/a.ini
expect 0 starbeat map import others.txt -o maps/a.ini
starbeat map generate --seed 9 | as_release_2 >maps/a.ini
expect 0 starbeat map generate -o maps/a.ini
[[ $(ls maps) == a.ini ]] || fail "maps that nobody edited were kept: $(ls maps)"

# It keeps every edit, each in a file of its own.
kept=maps/a-edited.ini number=1
for command in 'generate' 'import planets.txt'; do
    # shellcheck disable=SC2016
    for edit in '$a# mine' '1i# mine' 's/^name = .*/name = Mine/' 's/^x = 0/x = 1/' 's/$/\r/' '$a[oops'; do
        read -ra words <<<"$command"
        expect 0 starbeat map "${words[@]}" -o maps/a.ini
        cp maps/a.ini fresh
        sed -i "$edit" maps/a.ini
        cp maps/a.ini edited
        expect 0 starbeat map "${words[@]}" -o maps/a.ini
        says "kept as $kept"
        cmp edited "$kept"
        cmp fresh maps/a.ini
        kept=maps/a-edited-$((++number)).ini
    done
done
iconv -t UTF-16 "$SOURCE_DIR/maps/duet.ini" | tee wide >maps/a.ini
expect 0 starbeat map generate -o maps/a.ini
cmp wide $kept
cp wide maps/a.ini
expect 1 limited -f 4 starbeat map generate --size 400 --symmetry mirror -o maps/a.ini
cmp wide maps/a.ini
[[ $(find maps -type f | wc -l) == $((number + 1)) ]] || fail "a failed write left a copy"
no_litter

# --replace replaces even a map that is damaged past knowing.
expect 0 starbeat map install fresh
echo damaged >"$XDG_DATA_HOME/starbeat/maps/planets.ini"
expect 1 starbeat map install fresh
expect 0 starbeat map install fresh --replace
cmp fresh "$XDG_DATA_HOME/starbeat/maps/planets.ini"
[[ $(<"$XDG_DATA_HOME/starbeat/maps/planets.ini.original") == damaged ]] || fail "its bytes were lost"

# Text that is not UTF-8 is named before its garbled name goes any further.
sed 's/^name = .*/name = Дуэт/' "$SOURCE_DIR/maps/duet.ini" | iconv -f UTF-8 -t CP1251 >old.ini
for command in 'sim --beats 1' 'map share' 'map install' 'map analyze --matches 1 --beats 1' \
    'tournament easy --seeds 1 --beats 1 --map'; do
    read -ra words <<<"$command"
    expect 0 starbeat "${words[@]}" old.ini
    says '^old.ini:.*save it as UTF-8'
done
