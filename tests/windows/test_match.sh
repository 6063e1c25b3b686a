#!/usr/bin/env bash
# The zip's starbeat.exe under Wine: a match won by clicking, with sound, and kept in the user's folder.
# shellcheck source=tests/e2e/window.sh
source "$SOURCE_DIR/tests/e2e/window.sh"
# shellcheck source=tests/windows/unpack.sh
source "$SOURCE_DIR/tests/windows/unpack.sh"
# shellcheck source=tests/audio/judge.sh
source "$SOURCE_DIR/tests/audio/judge.sh"
unset XDG_DATA_HOME XDG_CONFIG_HOME SDL_VIDEODRIVER SDL_RENDER_DRIVER ALSOFT_DRIVERS
export ALSOFT_CONF=Z:$SCRATCH/alsoft.conf
printf '[general]\ndrivers=wave\n[wave]\nfile=Z:%s/heard.wav\n' "$SCRATCH" >"$SCRATCH/alsoft.conf"

server_start() {
    : # with-wine has started one
}

click_star() {
    local x y
    read -r _ _ x y < <(grep "^star $1 " "$STARBEAT_TRACE" | tail -n 1)
    click "$x" "$y" "$2"
}

cat >"$SCRATCH/дуэль.ini" <<'MAP'
[map]
format = 1
name = Дуэль 星
[star home]
x = -200
y = 0
owner = 1
troops = 900
[star rival]
x = 200
y = 0
owner = 2
MAP

STARBEAT=wine game_start "$FOLDER/starbeat.exe" play "Z:$SCRATCH/дуэль.ini" --player 2=idle --paused
wait_screen match
press 4
wait_trace '^speed 8$'
click_star 0 1
wait_trace '^selected 900$'
click_star 1 3
wait_trace '^order '
press space
wait_screen results
if [[ ${SCREENSHOT:-} ]]; then
    screenshot "$SCREENSHOT"
fi
wine taskkill /im starbeat.exe >/dev/null # asks, as closing the window does
game_wait

within "$(judge_peak "$SCRATCH/heard.wav")" -30 -1 || fail "there was no sound"
replays=("$WINEPREFIX"/drive_c/users/*/AppData/Roaming/starbeat/replays/*.sbreplay)
[[ $(wine "$FOLDER/starbeat.com" replay "Z:${replays[0]}" --verify --json | jq .winner) == 1 ]] ||
    fail "the replay does not show the win"
