#!/usr/bin/env bash
# The editor's keys do what its help says on other keyboard layouts.
# shellcheck source=tests/e2e/window.sh
source "$SOURCE_DIR/tests/e2e/window.sh"

MAP=$SCRATCH/map.ini

# after KEY X Y: the key takes the first star to this place, and is then undone.
after() {
    press ctrl+a "$1" ctrl+s
    wait_trace '^toast Saved' >/dev/null
    "$STARBEAT" map check "$MAP" --json | jq -e ".[0].stars[0] | .x == $2 and .y == $3" >/dev/null ||
        fail "$1 did not take the star to $2, $3 on the layout $layout"
    press ctrl+z
}

server_start
# A first key makes the server's test keyboard the one whose layout is set.
press shift
for layout in fr de; do
    setxkbmap "$layout"
    cp "$SOURCE_DIR/maps/trefoil.ini" "$MAP"
    game_start edit "$MAP"
    wait_screen editor
    after comma 0 667
    after period 0 735
    after c -181 676
    after v 181 676
    press ctrl+s
    wait_trace '^toast Saved' >/dev/null
    game_quit
done
