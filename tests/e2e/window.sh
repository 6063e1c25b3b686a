# Helpers for tests that drive the real window. Source this file, then:
#
#   game_start ARGUMENTS...   starts starbeat on a private X server, with scratch XDG folders
#   wait_trace REGEX          waits for the next line of the game's trace that matches; prints it
#   wait_screen NAME          waits until that screen is on top
#   click_widget LABEL        waits for a widget of the top screen, and clicks it
#   click X Y [BUTTON], drag X Y X Y, point X Y, press KEY..., type_text TEXT, resize W H
#   screenshot FILE, wait_until COMMAND..., game_quit, game_wait, fail MESSAGE
#
# $SCRATCH is a folder that is removed at exit. Set SCREEN_SIZE for a window over 1280x720.
# shellcheck shell=bash
set -euo pipefail

SCRATCH=$(mktemp -d)
STARBEAT=${STARBEAT:-$BUILD_DIR/starbeat}
export XDG_DATA_HOME=$SCRATCH/data XDG_CONFIG_HOME=$SCRATCH/config
export STARBEAT_TRACE=$SCRATCH/trace
export SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
export ALSOFT_DRIVERS=${ALSOFT_DRIVERS:-null}
# The X and D-Bus libraries keep memory to the end; the tests without a window look for leaks.
export ASAN_OPTIONS=detect_leaks=0
unset WAYLAND_DISPLAY
GAME='' SERVER='' WINDOW=''

window_cleanup() {
    if [[ $GAME ]]; then kill -KILL "$GAME" 2>/dev/null || true; fi
    if [[ $SERVER ]]; then kill "$SERVER" 2>/dev/null || true; fi
    wait 2>/dev/null
    rm -rf "$SCRATCH"
}
trap window_cleanup EXIT

fail() {
    echo "FAILED: $*" >&2
    tail -n 20 "$STARBEAT_TRACE" "$SCRATCH/errors" >&2 || true
    exit 1
}

wait_until() {
    local deadline=$((SECONDS + ${PATIENCE:-120}))
    until "$@"; do
        if [[ $GAME ]] && ! kill -0 "$GAME" 2>/dev/null; then
            "$@" || fail "the game ended while waiting for: $*"
            return
        fi
        ((SECONDS < deadline)) || fail "timed out waiting for: $*"
        sleep 0.05
    done
}

server_start() {
    Xvfb -displayfd 3 -screen 0 "${SCREEN_SIZE:-1280x720}x24" -nolisten tcp -noreset \
        3>"$SCRATCH/display" 2>/dev/null &
    SERVER=$!
    wait_until test -s "$SCRATCH/display"
    DISPLAY=:$(<"$SCRATCH/display")
    export DISPLAY
}

# The count of lines already passed is kept in a file, so that $(wait_trace ...) advances it too.
trace_advance() {
    local found
    found=$(PATTERN=$1 awk -v seen="$(<"$SCRATCH/seen")" \
        'NR > seen && $0 ~ ENVIRON["PATTERN"] { print NR, $0; exit }' "$STARBEAT_TRACE")
    [[ $found ]] || return 1
    echo "${found%% *}" >"$SCRATCH/seen"
    echo "${found#* }"
}

wait_trace() {
    wait_until trace_advance "$1"
}

screen_is() {
    [[ $(grep '^screen ' "$STARBEAT_TRACE" | tail -n 1) == "screen $1" ]]
}

wait_screen() {
    wait_until screen_is "$1"
}

game_start() {
    [[ $SERVER ]] || server_start
    : >"$STARBEAT_TRACE"
    echo 0 >"$SCRATCH/seen"
    "$STARBEAT" "$@" 2>"$SCRATCH/errors" &
    GAME=$!
    wait_trace '^window ' >/dev/null
    WINDOW=$(xdotool search --sync --onlyvisible --name '^Starbeat' | tail -n 1)
    xdotool windowmove "$WINDOW" 0 0 windowfocus --sync "$WINDOW"
}

# Waits for the game to end by itself, and fails unless it ends well.
game_wait() {
    local game=$GAME
    GAME=''
    wait "$game" || fail "the game ended with status $?"
}

# Asks the game to quit, as closing its window does.
game_quit() {
    kill -TERM "$GAME"
    game_wait
}

point() {
    xdotool mousemove --window "$WINDOW" "$1" "$2"
}

click() {
    xdotool mousemove --window "$WINDOW" "$1" "$2" click "${3:-1}"
}

drag() {
    xdotool mousemove --window "$WINDOW" "$1" "$2" mousedown 1 \
        mousemove --window "$WINDOW" $((($1 + $3) / 2)) $((($2 + $4) / 2)) \
        mousemove --window "$WINDOW" "$3" "$4" mouseup 1
}

press() {
    xdotool key "$@"
}

type_text() {
    xdotool type -- "$1"
}

resize() {
    xdotool windowsize "$WINDOW" "$1" "$2"
    wait_trace "^window $1 $2" >/dev/null
}

# Prints the centre of a widget in the latest layout, as "X Y".
widget_place() {
    LABEL=$1 awk '/^(layout$|screen |window )/ { place = "" }
        /^widget / { name = $0; sub(/^widget [^ ]+ [^ ]+ /, "", name)
                     if (name == ENVIRON["LABEL"] && !place) place = $2 " " $3 }
        END { if (!place) exit 1; print place }' "$STARBEAT_TRACE"
}

click_widget() {
    local place
    place=$(wait_until widget_place "$1")
    click "${place% *}" "${place#* }"
}

screenshot() {
    import -window "$WINDOW" "$1"
}
