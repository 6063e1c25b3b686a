#!/usr/bin/env bash
# No files of src call each other in a circle. Includes cannot show that where files share a header,
# so this reads what the compiler made of them.
set -euo pipefail

# symbols OPTIONS...: prints "SYMBOL FILE" for the game's libraries, sorted.
symbols() {
    nm -A "$@" "$BUILD_DIR"/libstarbeat_*.a |
        awk 'NF > 1 { sub(/:[0-9a-f]*$/, "", $1); print $NF, $1 }' | sort
}

calls=$(join <(symbols --undefined-only) <(symbols --extern-only --defined-only) |
    awk '$1 !~ /^_/ { print $2, $3 }' | sort -u)
tsort <<<"$calls" >/dev/null

read -r caller called <<<"$calls"
if tsort <<<"$calls"$'\n'"$called $caller" >/dev/null 2>&1; then
    echo "the check missed a planted circle"
    exit 1
fi
