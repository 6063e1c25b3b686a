#!/usr/bin/env bash
# A map maker builds a map in the real window, saves it, plays it, and loses nothing on the way.
# shellcheck source=tests/e2e/window.sh
source "$SOURCE_DIR/tests/e2e/window.sh"

MAP=$XDG_DATA_HOME/starbeat/maps/first.ini
RECOVERY=$XDG_DATA_HOME/starbeat/recovery/map-1.ini

map_is() {
    "$STARBEAT" map check first --json | jq -e ".[0] | $1" >/dev/null || fail "the map is not: $1"
}

recovery_is_current() {
    grep -qs '^level = 3' "$RECOVERY"
}

save() {
    press ctrl+s
    wait_trace '^toast Saved' >/dev/null
}

# The centre of the sky is at 500, 388.
game_start edit
wait_screen editor
press F5
wait_trace '^toast Not yet' >/dev/null
click 500 130
press 1
click 600 230
click 508 380
press m
press ctrl+s
wait_screen dialog
wait_until widget_place Name >/dev/null
type_text first
press Return
wait_trace '^toast Saved first' >/dev/null
map_is '.ok and .symmetric and .factions == 3 and (.stars | length) == 7'
map_is '.stars[6] | .x == 0 and .y == 0 and .max_level == 3'
cp "$MAP" "$SCRATCH/before"

# A copy is dragged, and one undo takes it back.
drag 277 517 250 560
save
cmp -s "$MAP" "$SCRATCH/before" && fail "dragging a copy changed nothing"
map_is '.ok and .symmetric and .stars[0].owner == 1'
press ctrl+z
save
cmp "$MAP" "$SCRATCH/before" || fail "undo did not give the same file"

press F5
wait_screen match
press Escape
wait_screen editor

# A change in a text editor is reloaded, and its comment outlives the next save.
echo '# kept' >>"$MAP"
wait_trace '^toast Reloaded' >/dev/null
click 500 130
press l
save
grep -q '^# kept' "$MAP" || fail "the comment was lost"
map_is '.stars[0].level == 2'

# Each way out asks about unsaved work.
press l
for way in 'press ctrl+n' 'press ctrl+o' 'press Escape Escape' 'click_widget Leave' "kill $GAME"; do
    $way
    wait_until widget_place Discard >/dev/null
    click_widget Cancel
    wait_screen editor
done

# So does closing the window during a trial.
press F5
wait_screen match
kill "$GAME"
click_widget Cancel
wait_screen editor
wait_until recovery_is_current

# After a crash the work is offered, and saving it asks before it replaces the file.
kill -KILL "$GAME"
wait "$GAME" 2>/dev/null || true
GAME=''
game_start edit
click_widget Recover
wait_screen editor
press ctrl+s
wait_until widget_place Replace >/dev/null
map_is '.stars[0].level == 2'
click_widget Replace
wait_trace '^toast Saved first' >/dev/null
map_is '.stars[0].level == 3'

# A save that fails says so.
press ctrl+shift+s
wait_until widget_place Name >/dev/null
type_text "$MAP/x"
press Return
wait_trace '^report ' >/dev/null
click_widget OK
wait_screen editor
game_quit
[[ ! -e $RECOVERY ]] || fail "a copy of saved work was left behind"
