#!/usr/bin/env bash
# The league's tools: the sequential test, the fit, the tuner and the teacher.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config BUILD=$BUILD_DIR GAIN=20
league=$SOURCE_DIR/tools/league

"$league/test" easy normal turtle | grep '^Accepted'
status=0
"$league/test" easy easy turtle >"$scratch/verdict" || status=$?
((status == 1))
grep '^Rejected' "$scratch/verdict"

mkdir "$scratch/maps"
for seed in {1..10}; do
    "$BUILD_DIR/starbeat" map generate --seed "$seed" --size small >"$scratch/maps/$seed.ini"
done
"$BUILD_DIR/starbeat-league" fit "$scratch/maps" 60 "$scratch/weights.c" normal easy |
    awk '{ print } /^3 sides/ { better = $(NF - 4) + 0 < 0.85 * $NF } END { exit !better }'
cc -fsyntax-only -Werror -I "$SOURCE_DIR/src" "$scratch/weights.c"

# Only the numbers for three sides move.
tuned=$SOURCE_DIR/src/ai/tuned.c
cp "$tuned" "$scratch/tuned.c"
"$BUILD_DIR/starbeat-league" tune "$scratch/maps" 48 "$scratch/tuned.c" normal normal
half=$(($(wc -l <"$tuned") / 2))
cmp <(head -n "$half" "$tuned") <(head -n "$half" "$scratch/tuned.c")
cmp <(tr -d '0-9-' <"$tuned") <(tr -d '0-9-' <"$scratch/tuned.c")
if cmp -s "$tuned" "$scratch/tuned.c"; then
    echo "The tuner changed nothing" >&2
    exit 1
fi

# Only the instincts for three sides move.
numbers() {
    grep -oE -- '-?[0-9]+[,}]' "$1" | tr -d ',}'
}
"$BUILD_DIR/starbeat-league" teach "$scratch/maps" 16 "$scratch/learned.c" hard normal
cc -fsyntax-only -Werror -I "$SOURCE_DIR/src" "$scratch/learned.c"
paste <(numbers "$SOURCE_DIR/src/ai/learned.c") <(numbers "$scratch/learned.c") |
    awk '$1 != $2 && !first { first = NR } END { exit !(first > NR / 2) }'
