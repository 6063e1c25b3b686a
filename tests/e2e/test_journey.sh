#!/usr/bin/env bash
# A newcomer's first evening, in the real window: first launch, the tutorial, a win, the results,
# the replay, the next level, quit, and continue.
# shellcheck disable=SC2119 # with no arguments the game opens its menu

# shellcheck source=tests/e2e/window.sh
source "$(dirname "$0")/window.sh"

click_star() {
    local x y
    wait_until grep -q "^star $1 " "$STARBEAT_TRACE"
    read -r _ _ x y < <(grep "^star $1 " "$STARBEAT_TRACE" | tail -n 1)
    click "$x" "$y" "$2"
}

# Attacks with everything, and again whenever that was not enough.
attack_until_won() {
    grep -q '^finale ' "$STARBEAT_TRACE" && return
    press e
    click_star 2 3
    sleep 1
    return 1
}

status=0
env -u DISPLAY -u SDL_VIDEODRIVER XDG_RUNTIME_DIR="$SCRATCH" timeout 60 "$STARBEAT" \
    2>"$SCRATCH/errors" || status=$?
[[ $status == 1 ]] || fail "with no display the status was $status"
grep -q 'no display' "$SCRATCH/errors" || fail "with no display nothing said so"

SCREEN_SIZE=800x480 game_start
click_widget "Learn to play"
wait_trace '^lesson Select'
click_star 0 1
wait_trace '^lesson Send'
# A right-click misses, and the lesson points out the troops that went astray.
click 250 110 3
wait_trace '^lesson strays'
press e e
click_star 1 3
wait_trace '^lesson Build'
press 4
wait_trace '^lesson Upgrade'
press e
click_star 1 3
wait_trace '^lesson Just enough'
wait_until attack_until_won
wait_screen results
grep -q '^\[level tutorial\]' "$XDG_DATA_HOME/starbeat/progress.ini" || fail "the win was not kept"
"$STARBEAT" replay --verify "$XDG_DATA_HOME"/starbeat/replays/*.sbreplay

click_widget Replay
wait_screen replay
press period
wait_trace '^sought tick [1-9]'
press Escape
wait_screen results

click_widget "Next level"
wait_screen match
press Escape
wait_screen pause
game_quit
saved=$(wait_trace '^saved at tick')

game_start
click_widget Continue
continued=$(wait_trace '^continued at tick')
[[ ${saved##* } == "${continued##* }" ]] || fail "$saved, but $continued"
wait_screen match
press Escape
click_widget "Save and quit"
wait_screen title
click_widget Quit
game_wait
[[ ! -s $SCRATCH/errors ]] || ! grep -q "$SCRATCH" "$SCRATCH/errors" || fail "a file was reported"
