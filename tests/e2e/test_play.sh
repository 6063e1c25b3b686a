#!/usr/bin/env bash
# `starbeat play` in the real window, by real mouse events: select, send, and build a star.
# shellcheck source=tests/e2e/window.sh
source "$(dirname "$0")/window.sh"

expect_status() {
    local wanted=$1 words=$2 status=0
    shift 2
    env -u DISPLAY -u SDL_VIDEODRIVER XDG_RUNTIME_DIR="$SCRATCH" timeout 60 "$STARBEAT" play "$@" \
        >"$SCRATCH/errors" 2>&1 || status=$?
    [[ $status == "$wanted" ]] || fail "play $* ended with status $status"
    grep -q -- "$words" "$SCRATCH/errors" || fail "play $* did not say: $words"
}

# Sets X and Y to where a star is in the window.
find_star() {
    read -r _ _ X Y < <(grep "^star $1 " "$STARBEAT_TRACE" | tail -n 1)
}

expect_status 0 'Usage' --help
expect_status 2 'name one map'
expect_status 2 '1, 2, 4 or 8' trefoil --speed 3
expect_status 1 'lacks a faction' duet --player 1=human --player 3=human
expect_status 1 'nowhere' nowhere
expect_status 1 'no display' trefoil

cat >"$SCRATCH/duel.ini" <<'MAP'
[map]
format = 1
name = Duel
symmetry = mirror
[star home]
x = -500
y = 0
owner = 1
troops = 240
[star spare]
x = -250
y = 0
MAP

SCREEN_SIZE=800x480 game_start play "$SCRATCH/duel.ini" --player 2=idle --paused
wait_screen match
# SDL drops a click that comes together with the focus, so a key goes first.
press 4
wait_trace '^speed 8$'
find_star 0
click "$X" "$Y"
wait_trace '^selected 240$'

wait_trace '^rate [1-9][0-9]* 0 480$'

# Half goes to build, while the match is paused.
find_star 2
xdotool keydown ctrl
click "$X" "$Y" 3
xdotool keyup ctrl
wait_trace '^order build, 100: 120 troops go'
press space
wait_trace '^faction 1 built star 2$'

# A box takes the rest, which upgrades its own star.
find_star 0
drag $((X - 50)) $((Y - 50)) $((X + 50)) $((Y + 50))
wait_trace '^selected [0-9][0-9][0-9]$'
click "$X" "$Y" 3
wait_trace '^order upgrade, 100'
wait_trace '^faction 1 upgraded star 0$'

wait_trace '^rate [1-9][0-9]* [1-9][0-9]* [1-9][0-9]*$'
game_quit
saved=$(wait_trace '^saved at tick')
awk -v all="${saved##* }" '/^rate / { ticks += $3 } END { exit !(ticks <= all && ticks > all / 2) }' \
    "$STARBEAT_TRACE" || fail "the rate lines do not add up to the ticks that were run"
"$STARBEAT" replay --verify "$XDG_DATA_HOME"/starbeat/replays/*.sbreplay

# The match outlasts its terminal and its display.
SAVE=$XDG_DATA_HOME/starbeat/saves/continue.sbsave
rm "$SAVE"
game_start play duet
wait_screen match
kill -HUP "$GAME"
game_wait
"$STARBEAT" replay --verify "$SAVE"
rm "$SAVE"
game_start play duet
wait_screen match
kill "$SERVER"
wait "$GAME" || true
GAME='' SERVER=''
"$STARBEAT" replay --verify "$SAVE"
