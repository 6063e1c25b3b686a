#!/usr/bin/env bash
# starbeat replay --wav: a real match through the real mixer, judged by aubio and sox.
set -euo pipefail
# shellcheck source=tests/audio/scratch.sh
source "$SOURCE_DIR/tests/audio/scratch.sh"
cd "$scratch"
starbeat=$BUILD_DIR/starbeat

"$starbeat" sim powder-keg --beats 120 --threads 1 --record match.replay >/dev/null 2>&1
"$starbeat" replay match.replay --wav notes.wav --mute music >/dev/null
"$starbeat" replay match.replay --wav music.wav --mute notes >/dev/null
"$starbeat" replay match.replay --wav both.wav >/dev/null
(($(soxi -s both.wav) == 121 * 24000)) || fail "120 beats and one to fade are not that long"

read -r share onsets < <(judge_onsets notes.wav)
echo "notes: $share% of $onsets onsets on the grid"
((share >= 90 && onsets >= 30)) || fail "the notes are off the grid"
within "$(judge_peak both.wav)" -12 -1 || fail "the mix peaks at $(judge_peak both.wav) dBFS"

# The music is the first track from its first sample, and the mix is the sum of its two halves.
tracks=("$SOURCE_DIR"/music/*.ogg)
sox -m -v 1 music.wav -v -0.7 "${tracks[0]}" rest.wav trim 0 5
within "$(judge_peak rest.wav)" -200 -70 || fail "the music is not the first track, from beat 0"
sox -m -v 1 both.wav -v -1 music.wav -v -1 notes.wav rest.wav trim 0 20
[[ $(judge_peak rest.wav) == -inf ]] || within "$(judge_peak rest.wav)" -200 -70 ||
    fail "muting one half changes the other"

# A bad track is named and skipped, and a good one is played.
"$starbeat" sim trefoil --beats 4 --record short.replay >/dev/null 2>&1
mkdir -p "$XDG_DATA_HOME/starbeat/music"
echo junk >"$XDG_DATA_HOME/starbeat/music/a.ogg"
sox -n -r 44100 "$XDG_DATA_HOME/starbeat/music/b.ogg" synth 3 sine 9000 vol 0.9
"$starbeat" replay short.replay --wav own.wav >/dev/null 2>said
grep -q 'a.ogg: .*not an Ogg.*skipped' said || fail "the bad track was not named: $(cat said)"
within "$(judge_peak own.wav remix 2 sinc 8500-9500 trim 1 1)" -20 -16 ||
    fail "the player's loud mono track was not played, turned down, in the right ear"

# A write that fails says so, and leaves the old file whole.
cp own.wav before.wav
! (ulimit -f 100 && "$starbeat" replay short.replay --wav own.wav) >/dev/null 2>said ||
    fail "a failed write passed"
grep -q 'own.wav: cannot write' said || fail "a failed write gave: $(cat said)"
cmp own.wav before.wav
! compgen -G '*.tmp' || fail "a temporary file was left"
