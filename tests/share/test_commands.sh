#!/usr/bin/env bash
# Codes and cards stand for maps, and installing loses nothing and writes nowhere else.
# shellcheck source=tests/support/command.sh
source "$SOURCE_DIR/tests/support/command.sh"
golden=$SOURCE_DIR/tests/golden/2/sharing
maps=data/starbeat/maps

expect 0 starbeat map share sluice --png card.png
code=$(<out)
[[ $code =~ ^[A-Za-z0-9_-]+$ ]] || fail "the code is not safe in a URL"
expect 0 starbeat sim sluice --beats 40 --json
mv out plain
fold -w 40 <<<"$code" >wrapped.txt
for map in "$code" card.png wrapped.txt "https://example.org/play/#map=$code"; do
    expect 0 starbeat sim "$map" --beats 40 --json
    cmp out plain
done
expect 0 starbeat map analyze card.png --matches 1 --beats 10
expect 2 starbeat map share card.png --png card.png
expect 1 starbeat map check "${code::-9}"
says 'damaged or cut short'
convert card.png -strip bare.png
expect 1 starbeat bare.png
says 'carries no map'

# The scenario gives way to options.
expect 0 starbeat sim "$golden/errand.png" --beats 1 --player 3=idle --json
holds '.swarm == 10 and [.factions[].player] == ["easy", "normal", "idle"]'
holds '.stars[0].x == 433 and .stars[0].y == 250'
for rival in 'bot:touch ran' ./mine.ini ../easy human 'easy, easy, easy'; do
    sed "s|^rivals.*|rivals = $rival|" "$golden/errand.ini" >bad.ini
    expect 1 starbeat map install bad.ini
    says '^bad.ini:8: rivals'
done
[[ ! -e data ]] || fail "a refused map wrote something"

named() {
    sed "s|^name.*|name = $1|" "$golden/errand.ini" >named.ini
}
for pair in '../../Up There=up-there' 'Trefoil=my-trefoil' 'NUL=my-nul' '...=untitled' 'Gift=gift'; do
    named "${pair%=*}"
    expect 0 starbeat map install named.ini
    cmp named.ini "$maps/${pair#*=}.ini"
done
expect 0 starbeat map install named.ini
echo '# Mine.' >>"$maps/gift.ini"
expect 1 starbeat map install named.ini
says 'already have another map'
expect 0 starbeat map install named.ini --keep-both
cmp named.ini "$maps/gift-2.ini"
grep -q Mine "$maps/gift.ini"
expect 0 starbeat map install named.ini --replace
cmp named.ini "$maps/gift.ini"
(($(find data -type f | wc -l) == 6)) || fail "there are other files: $(find data -type f)"

# A pack takes the maker's own maps with it.
printf '[pack]\nformat = 2\nname = Starbeat\n[level duet]\n[level gift]\n' >pack.ini
expect 0 starbeat map share pack.ini
pack=$(<out)
rm -r data
expect 1 starbeat map install pack.ini
says '^pack.ini:5: '
expect 0 starbeat map install "$pack"
grep -q '^code = sb2_' data/starbeat/packs/my-starbeat.ini

expect 0 starbeat map install "$SOURCE_DIR/tests/golden/1/duel.sbreplay"
cmp "$SOURCE_DIR/tests/golden/1/duel.sbreplay" data/starbeat/replays/kept/*.sbreplay

# Whatever the game hands out, it takes in, under any name and once only.
for file in 1/long.sbsave 2/plans.sbsave 2/cut/crash.sbreplay 2/cut/torn.sbreplay 2/wary.ini \
    2/sharing/{errand.code,pack.png}; do
    cp "$SOURCE_DIR/tests/golden/$file" 'x (1).sbreplay'
    expect 0 starbeat map install 'x (1).sbreplay'
    grep -q ': added the ' out
    [[ $file == */sharing/* ]] || cmp 'x (1).sbreplay' "$(sed 's/: added .*//' out)"
    mv 'x (1).sbreplay' download
    expect 0 starbeat map install download
    grep -q ': you already have the ' out
done
rival=$(basename data/starbeat/personalities/* .ini)
expect 0 starbeat sim duet --beats 1 --player "2=$rival"
expect 1 starbeat map share "$SOURCE_DIR/tests/golden/1/long.sbsave"
says 'a saved match has no code'

head -c -20 "$SOURCE_DIR/tests/golden/1/long.sbsave" >short
expect 1 starbeat map install short
says 'cut short'
cp "$SOURCE_DIR/tests/golden/1/long.sbreplay" altered
printf 'oops' | dd of=altered bs=1 seek=9000 conv=notrunc status=none
expect 1 starbeat map install altered
says damaged
expect 1 starbeat map install 'Come to ws://127.0.0.1:1/den!'
says 'starbeat join'

{
    echo 'On Monday, Ann wrote:'
    fold -w 60 <<<"${code//_/\\_}" | sed 's/^/> /'
    printf -- '-- \nAnn\n'
} >mail.txt
for map in mail.txt "$(<mail.txt)"; do
    expect 0 starbeat sim "$map" --beats 40 --json
    cmp out plain
done
