#!/usr/bin/env bash
# Includes point up the list of modules only, and no files include each other in a circle.
set -euo pipefail
order='sim base map ai match audio render ui play editor menus cli'

# Prints "FILE HEADER" for every include in a tree.
includes() {
    (cd "$1" && grep -rEo '^#include "[^"]+"' -- *) | sed -E 's/:#include "(.*)"/ \1/'
}

check() {
    includes "$1" | awk -v order="$order" '
        BEGIN { count = split(order, names); for (i = 1; i <= count; i++) rank[names[i]] = i }
        { split($1, from, "/"); split($2, to, "/") }
        !(from[1] in rank) || !(to[1] in rank) || rank[to[1]] > rank[from[1]] {
            print $1 " may not include " $2; wrong = 1 }
        END { exit wrong }' || return
    includes "$1" | tsort >/dev/null
}

check "$SOURCE_DIR/src"

planted=$(mktemp -d)
trap 'rm -rf "$planted"' EXIT
mkdir -p "$planted"/{upward/sim,circle/ui}
echo '#include "ui/app.h"' >"$planted/upward/sim/tick.c"
echo '#include "ui/b.h"' >"$planted/circle/ui/a.h"
echo '#include "ui/a.h"' >"$planted/circle/ui/b.h"
for tree in upward circle; do
    if check "$planted/$tree" >/dev/null 2>&1; then
        echo "the check missed a planted fault: $tree"
        exit 1
    fi
done
