#!/usr/bin/env bash
# The shipped tracks, judged by aubio. It hears the first 40 seconds of each, or with WHOLE=1 all.
set -euo pipefail
# shellcheck source=tests/audio/scratch.sh
source "$SOURCE_DIR/tests/audio/scratch.sh"

tracks=("$SOURCE_DIR"/music/*.ogg)
((${#tracks[@]} >= 4)) || fail "there are fewer than four tracks"
(($(cat "${tracks[@]}" | wc -c) < 15000000)) || fail "the tracks are over 15 MB"
for track in "${tracks[@]}"; do
    name=$(basename "$track" .ogg)
    frames=$(soxi -s "$track")
    bars=$((frames / 96000))
    ((frames % 96000 == 0 && bars >= 60 && bars <= 120)) || fail "$name is $frames frames long"
    grep -qxF "$(grep '^key' "${track%.ogg}.ini")" "$SOURCE_DIR/music/scores/$name.ini" ||
        fail "$name is not in its score's key"

    sox "$track" "$scratch/track.wav" trim 0 "$([ "${WHOLE:-}" ] && echo "${frames}s" || echo 40)"
    tempo=$(judge_tempo "$scratch/track.wav")
    read -r share onsets < <(judge_onsets "$scratch/track.wav")
    echo "$name: $bars bars, $tempo BPM, $share% of $onsets onsets on the grid"
    within "$tempo" 119.9 120.1 || fail "$name is not at 120 BPM"
    ((share >= 80 && onsets >= 40)) || fail "$name is off the grid"
    within "$(judge_peak "$scratch/track.wav" trim 0 0.01)" -40 -1 ||
        fail "$name does not start on its first sample"
done
