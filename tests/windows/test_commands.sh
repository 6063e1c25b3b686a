#!/usr/bin/env bash
# The zip's commands under Wine: what they need, the golden replays, paths and bots.
# shellcheck source=tests/support/command.sh
source "$SOURCE_DIR/tests/support/command.sh"
# shellcheck source=tests/windows/unpack.sh
source "$SOURCE_DIR/tests/windows/unpack.sh"

starbeat() {
    wine "$FOLDER/starbeat.com" "$@"
}

headers() {
    x86_64-w64-mingw32-objdump -p "$@"
}

own='advapi32|avrt|bcrypt|crypt32|gdi32|imm32|iphlpapi|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32'
own+='|user32|version|winmm|ws2_32'
! headers "$FOLDER"/*.{exe,com,dll} | grep 'DLL Name' | grep -viE ": ($own)\.dll" ||
    fail "it needs a library that Windows does not have"
[[ $(headers "$FOLDER/starbeat.exe") == *'(Windows GUI)'* ]] || fail "a click would open a console"
[[ $(headers "$FOLDER/starbeat.com") == *'(Windows CUI)'* ]] || fail "commands would not print"
[[ $(wrestool --list "$FOLDER/starbeat.exe") == *group_icon* ]] || fail "it has no icon"

export -f starbeat
export FOLDER
bash "$SOURCE_DIR/tests/golden/test_results.sh"

mkdir 'карты 星'
expect 0 starbeat map generate --seed 3
mv out 'карты 星/карта.ini'
for _ in new replaced; do
    expect 0 starbeat sim 'карты 星\карта.ini' --beats 20 --record 'карты 星\матч.sbreplay' --json
done
! grep -q $'\r' out || fail "the output differs from other systems' in its line ends"
hash=$(jq .hash out)
expect 0 starbeat replay "Z:$PWD/карты 星/матч.sbreplay" --verify --json --wav 'звук.wav'
holds ".hash == $hash"
(($(soxi -s звук.wav) == 21 * 24000)) || fail "the sound is not 21 beats long"
[[ $(ls -A 'карты 星') == $'карта.ini\nматч.sbreplay' ]] || fail "a temporary file was left"
expect 1 starbeat map check 'нет.ini'
says 'нет.ini'

cp "$BUILD_DIR/tests/windows-bot.exe" 'мой bot.exe'
expect 0 starbeat sim trefoil --beats 60 --player 1='bot:"мой bot.exe" answer' --json
says '^answered 6[01] times'
! grep -q starbeat err || fail "a good bot was warned of"
expect 0 starbeat sim trefoil --beats 4 --player 1='bot:exit 3'
says 'exited with status 3'
expect 0 starbeat sim trefoil --beats 2 --player 1='bot:"мой bot.exe" hang'
[[ $(wine tasklist) != *bot.exe* ]] || fail "a bot that hung outlived its match"
