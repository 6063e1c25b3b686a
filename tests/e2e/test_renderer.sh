#!/usr/bin/env bash
# A player chooses what draws the real window, and a machine with no OpenGL still plays.
# shellcheck source=tests/e2e/window.sh
source "$SOURCE_DIR/tests/e2e/window.sh"

export LIBGL_ALWAYS_SOFTWARE=1

is_lit() {
    WINDOW=$(xdotool search --onlyvisible --name '^Starbeat' | tail -n 1) && screenshot "$SCRATCH/shot.png" &&
        [[ $(convert "$SCRATCH/shot.png" -format '%[fx:maxima > 0.8 && mean > 0.01]' info:) == 1 ]]
}

status=0
timeout 20 "$STARBEAT" play trefoil --renderer metal 2>/dev/null || status=$?
((status == 2)) || fail "an unknown renderer gave status $status"

game_start play trefoil --renderer gles --swarm 20
wait_until is_lit
game_quit
[[ ! -s $SCRATCH/errors ]] || fail "OpenGL gave way"

# A driver with no OpenGL ES 3.0, as on macOS, draws by OpenGL 3.3.
MESA_GLES_VERSION_OVERRIDE=2.0 MESA_GL_VERSION_OVERRIDE=3.3 game_start play trefoil --renderer gles --swarm 2000
wait_until is_lit
game_quit
[[ ! -s $SCRATCH/errors ]] || fail "OpenGL 3.3 gave way"

game_start
click_widget Settings
place=$(wait_until widget_place 'Drawn by')
point "${place% *}" "${place#* }"
press Right
wait_trace '^renderer gles' >/dev/null
wait_until is_lit
game_quit
grep -q '^renderer = gles' "$XDG_CONFIG_HOME/starbeat/settings.ini" || fail "the choice was not kept"

# With no OpenGL the option is an error, and the setting only a message.
export SDL_OPENGL_LIBRARY=$SCRATCH/none SDL_VIDEO_GL_DRIVER=$SCRATCH/none SDL_VIDEO_EGL_DRIVER=$SCRATCH/none
status=0
timeout 20 "$STARBEAT" play trefoil --renderer gles 2>"$SCRATCH/errors" || status=$?
((status == 1)) || fail "a missing driver gave status $status"
grep -q 'OpenGL ES' "$SCRATCH/errors" || fail "the error does not name the cause"
game_start play trefoil
grep -q '^renderer software' "$STARBEAT_TRACE" || fail "the processor did not take over"
wait_until is_lit
game_quit
