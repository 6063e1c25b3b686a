#!/usr/bin/env bash
# A window joins a room, gives an order, signals, leaves and returns, and carries
# on when the host goes.
# shellcheck source=tests/e2e/window.sh
source "$SOURCE_DIR/tests/e2e/window.sh"

click_star() {
    local x y
    read -r _ _ x y < <(grep "^star $1 " "$STARBEAT_TRACE" | tail -n 1)
    click "$x" "$y" "$2"
}

# The save is of a match that one person can go on with.
take_save() {
    mv "$XDG_DATA_HOME/starbeat/saves/continue.sbsave" "$SCRATCH/room.sbsave" || fail "no save"
    "$STARBEAT" replay "$SCRATCH/room.sbsave" --verify --json |
        jq -e '[.factions[] | select(.player == "human")] | length == 1' >/dev/null ||
        fail "the save does not verify, or is not for one person"
}

has_one_replay() {
    (($(find "$XDG_DATA_HOME/starbeat/replays" -name '*.sbreplay' | wc -l) == 1))
}

printf '%s\n' '[map]' 'format = 1' 'name = Pair' '[star a]' 'x = -150' 'y = 0' 'owner = 1' \
    'troops = 400' '[star b]' 'x = 50' 'y = 0' '[star c]' 'x = 400' 'y = 0' 'owner = 2' \
    'troops = 9000' >"$SCRATCH/pair.ini"
timeout 300 "$STARBEAT" host "$SCRATCH/pair.ini" --headless --port 0 --name Ann --speed 4 \
    --player 1=remote --player 2=idle >"$SCRATCH/link" 2>/dev/null &
host=$!
trap 'kill "$host" 2>/dev/null || true; window_cleanup' EXIT
until [[ -s $SCRATCH/link ]]; do
    kill -0 "$host"
    sleep 0.05
done

link=$(<"$SCRATCH/link")
game_start join "$link" --name Bea
wait_screen match
click_star 0 1
wait_trace '^selected [1-9]'
click_star 1 3
wait_trace '^faction 1 built star 1$'
click_widget Attack
click_star 2 1
wait_trace '^signal Attack from Bea$'
game_quit
take_save

# Her seat is held, so someone else can only watch.
XDG_DATA_HOME=$SCRATCH/other game_start
click_widget 'Play together'
click_widget Join
wait_trace '^widget .* Join$'
wait_trace '^screen dialog'
type_text "$link"
press Return
click_widget 'Watch instead'
wait_screen match
game_quit

game_start join "$link"
wait_screen match
wait_trace '^faction 1 built star 1$'
wait_until has_one_replay
kill "$host"
wait_until widget_place 'Carry on against the AI'
press F5
wait_trace '^saved at tick'
take_save
click_widget 'Carry on against the AI'
press e
wait_trace '^selected [1-9]'
click_star 2 3
wait_trace '^order '
game_quit

# From the menus she mends a bad link, and hosts under a name that is then remembered.
host_here() {
    click_widget 'Play together'
    click_widget Host
    click_widget 'Only here'
    wait_screen lobby
}
game_start
click_widget 'Play together'
click_widget Join
wait_trace '^widget .* Link$'
type_text nonsense
press Return
wait_trace '^widget .* Link$'
press Escape
wait_screen title
host_here
click_widget 'Your name'
type_text Cleo
wait_until grep -qs Cleo "$XDG_DATA_HOME/starbeat/seats/name"
click_widget Back
wait_screen title
host_here
click_widget 'Change map'
wait_screen maps
click_widget 'map 0'
click_widget 'Copy link'
link=$(wait_trace '^toast Copied ')
XDG_DATA_HOME=$SCRATCH/other timeout 300 "$STARBEAT" join "${link##* }" --headless \
    --record "$SCRATCH/guest.sbreplay" 2>"$SCRATCH/told" &
guest=$!
wait_trace '^toast Guest 1 has joined$'
press Escape
click_widget Stay
click_widget Start
wait_screen match
press space
wait_trace '^paused'
click_widget Look
click_star 0 1
wait_trace '^signal Look from Cleo$'
game_quit
take_save
! wait "$guest" || fail "the guest's match was cut short, and it did not say so"
grep -q 'the room is closed' "$SCRATCH/told" || fail "the guest was not told why"
map=$("$STARBEAT" replay "$SCRATCH/guest.sbreplay" --verify --json | jq -r .map)
[[ $map != Trefoil ]] || fail "the guest did not play the map that was picked"
