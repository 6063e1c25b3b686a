#!/usr/bin/env bash
# starbeat music check, on tracks as players bring them.
set -euo pipefail
# shellcheck source=tests/audio/scratch.sh
source "$SOURCE_DIR/tests/audio/scratch.sh"
cd "$scratch"

# expect STATUS TEXT ARGUMENT...
expect() {
    local status=0
    "$BUILD_DIR/starbeat" music check "${@:3}" >said 2>&1 || status=$?
    if ((status != $1)) || ! grep -qE -- "$2" said; then
        fail "music check ${*:3} gave $status, and not $1 with \"$2\": $(cat said)"
    fi
}

sox "$SOURCE_DIR/music/homeward.ogg" song.wav trim 16 24
sox song.wav song.ogg
expect 0 'song.ogg: fits' song.ogg
expect 0 'tempo +120.00 BPM' song.ogg
expect 0 'first beat +[0-5] ms' song.ogg

sox song.wav fast.ogg speed "$(LC_ALL=C awk 'BEGIN { print 121 / 120 }')"
expect 1 'tempo +(121.0[01]|120.99) BPM' fast.ogg --write
grep -qE 'drift +-(19|20)[0-9] ms' said || fail "the drift is wrong: $(cat said)"
[ ! -e fast.ini ] || fail "an offset was saved for a track that does not fit"
sox song.wav slow.ogg speed 0.75
expect 1 'tempo +(90.0[01]|89.99) BPM' slow.ogg

# A track that slips a twentieth of a second part way through.
sox song.wav slip.ogg pad 0.05@12
expect 1 'does not fit' slip.ogg
sox -R -n hiss.ogg synth 6 pinknoise vol 0.3
expect 1 'no steady beat' hiss.ogg
sox -n silence.ogg trim 0 3
expect 1 'no steady beat' silence.ogg

sox song.wav 'spät start.ogg' remix 1 rate 22050 pad 1.31
expect 0 'mono, 22050 Hz' 'spät start.ogg'
grep -q 'Add --write' said || fail "no word of the missing offset"
printf '# mine\r\nkey = e minor\r\n' >'spät start.ini'
expect 0 'Wrote spät start.ini' --write 'spät start.ogg'
for line in 'first_beat_ms = 131[0-5]' 'key = E minor' '# mine'; do
    grep -qx "$line" 'spät start.ini' || fail "no \"$line\" in $(cat 'spät start.ini')"
done
echo 'format = 2' >song.ini
expect 1 'song.ini:1: ' --write song.ogg
[ "$(cat song.ini)" = 'format = 2' ] || fail "a newer file was overwritten"
rm song.ini

sox song.wav short.wav trim 0 1
opusenc --quiet short.wav opus.ogg
head -c 20000 song.ogg >cut.ogg
sox song.wav half.ogg trim 0 8 remix 1 rate 32000
cat song.ogg half.ogg >chain.ogg
sox song.wav -c 6 surround.ogg trim 0 12
expect 1 '^opus.ogg: .*Opus' opus.ogg
expect 1 '^cut.ogg: .*cut off' cut.ogg
expect 0 'length +0:32, stereo' chain.ogg
expect 0 '6 channels' surround.ogg
expect 1 '^short.wav: .*not an Ogg' short.wav
expect 1 '^gone.ogg: ' gone.ogg song.ogg
grep -q 'song.ogg: fits' said || fail "a bad file stopped the next from being checked"
expect 2 'at least one'
expect 2 'loud' --loud song.ogg
expect 0 'Usage' --help
