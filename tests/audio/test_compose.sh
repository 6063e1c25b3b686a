#!/usr/bin/env bash
# The composer renders a score exactly, the same each time, and names the line of a mistake.
set -euo pipefail
# shellcheck source=tests/audio/scratch.sh
source "$SOURCE_DIR/tests/audio/scratch.sh"
cd "$scratch"

cat >score.ini <<'END'
[score]
key = Bb major
form = a a
[chords a]
chord = 1 Bb1 F3 Bb3 D4
chord = 1 Eb2 G3 Bb3 Eb4
[line tune]
notes = 1:2 2? 3'! . *:4 F5 |
[part harp]
echo = 0.3
play = 1-4 tune +12 rise
[part pad]
play = 1-4 chord soft
[part heart]
play = 2-3 tune
END
"$BUILD_DIR/starbeat-compose" score.ini one.wav
"$BUILD_DIR/starbeat-compose" score.ini two.wav
cmp one.wav two.wav
(($(soxi -s one.wav) == 4 * 96000)) || fail "four bars are not 384,000 frames"
grep -qx 'key = Bb major' one.ini || fail "the key was not written"
read -r share onsets < <(judge_onsets one.wav)
((share >= 90 && onsets >= 12)) || fail "$share% of $onsets onsets are on the grid"

while read -r line edit; do
    sed "$edit" score.ini >bad.ini
    ! "$BUILD_DIR/starbeat-compose" bad.ini bad.wav 2>said || fail "$edit was accepted"
    grep -q "^bad.ini:$line: " said || fail "$edit gave: $(cat said)"
done <<'END'
8 s/F5/F5:3/
8 s/F5/H5/
8 s/2?/5?/
3 s/a a/a b/
6 s/Eb2/Eb/
9 s/harp/kazoo/
15 s/2-3/2-5/
11 s/tune +12/song/
END
