#!/usr/bin/env bash
# In the real window, a map that is not UTF-8 is named by every way in, and the editor's Save and
# cards replace nothing that they should not.
# shellcheck source=tests/e2e/window.sh
source "$SOURCE_DIR/tests/e2e/window.sh"
cd "$SCRATCH"

MAPS=$XDG_DATA_HOME/starbeat/maps
mkdir -p "$MAPS"
sed 's/^name = .*/name = Дуэт/' "$SOURCE_DIR/maps/duet.ini" | iconv -f UTF-8 -t CP1251 >old.ini

warned() {
    wait_trace '^report .*save it as UTF-8' >/dev/null
}

answer() {
    wait_until widget_place Name >/dev/null
    type_text "$1"
    press Return
}

for command in 'play old.ini' old.ini; do
    read -ra words <<<"$command"
    game_start "${words[@]}"
    warned
    game_quit
done

game_start edit old.ini
warned
cp old.ini before
press ctrl+s
wait_trace '^toast .*kept as old.ini.original' >/dev/null
cmp before old.ini.original || fail "the original letters were lost"

printf '[pack]\nformat = 1\n' | tee pack >pack.ini
press ctrl+shift+s
answer ./pack
wait_trace '^report .*it is a pack' >/dev/null
wait_trace '^layout' >/dev/null
answer 'Duel 1/2'
wait_trace '^toast Saved Duel 1-2' >/dev/null
[[ -f $MAPS/Duel\ 1-2.ini ]] || fail "the map is not among the player's own"

click_widget Share
click_widget 'Save card'
answer pack.ini
wait_trace '^report .*it is a pack' >/dev/null
cmp pack pack.ini || fail "the pack was replaced"
game_quit
