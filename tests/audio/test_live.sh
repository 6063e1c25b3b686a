#!/usr/bin/env bash
# Captures the real game through OpenAL's wave backend, stops the process dead for a while, and has
# aubio judge the sound on either side against one grid, which starts on the file's first sample.
# LIVE_SECONDS sets the length of each side.
set -euo pipefail
# shellcheck source=tests/e2e/window.sh
source "$SOURCE_DIR/tests/e2e/window.sh"
# shellcheck source=tests/audio/judge.sh
source "$SOURCE_DIR/tests/audio/judge.sh"

side=${LIVE_SECONDS:-8}
capture=$SCRATCH/capture.wav
export ALSOFT_DRIVERS=wave ALSOFT_CONF=$SCRATCH/alsoft.conf SCREEN_SIZE=640x400
printf '[general]\nsample-type=int16\n[wave]\nfile=%s\n' "$capture" >"$ALSOFT_CONF"

captured() {
    echo $(($(stat -c %s "$capture") / 192000))
}

has_captured() {
    [[ -s $capture ]] && (($(captured) >= $1))
}

# judge NAME FROM TO
judge() {
    local share onsets
    read -r share onsets < <(judge_onsets "$capture" "$2" "$3")
    echo "$1: $share% of $onsets onsets on the grid"
    ((share >= 80 && onsets >= side)) || fail "$1, the sound is off the grid"
}

game_start play trefoil --seed 1 --player 1=normal
wait_screen match
press 4
wait_trace '^speed 8' >/dev/null
wait_until has_captured $((side + 1))
kill -STOP "$GAME"
stalled=$(captured)
sleep 1.3
kill -CONT "$GAME"
wait_until has_captured $((stalled + 3))
resumed=$(captured)
wait_until has_captured $((resumed + side))
game_quit

judge "before the stall" 0 "$stalled"
judge "after the stall" "$resumed" $((resumed + side))
