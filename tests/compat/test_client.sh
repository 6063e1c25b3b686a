#!/usr/bin/env bash
# A program written against the first release prints what it printed then.
set -euo pipefail
replay=$(mktemp)
trap 'rm -f "$replay"' EXIT
golden=$SOURCE_DIR/tests/golden/1
"$BUILD_DIR/tests/compat/frozen-client" "$golden/maps/whorl.ini" "$golden/long.sbsave" "$replay" |
    diff -u "$SOURCE_DIR/tests/compat/client.txt" -
