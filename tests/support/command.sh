# Helpers for tests of the command line. Sourcing this moves into a scratch folder, which also
# holds the XDG folders and is removed at exit.
# shellcheck shell=bash
set -euo pipefail

SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT
cd "$SCRATCH"
export XDG_DATA_HOME=$SCRATCH/data XDG_CONFIG_HOME=$SCRATCH/config
export PATH=$BUILD_DIR:$PATH
unset DISPLAY WAYLAND_DISPLAY

fail() {
    echo "FAILED at line ${BASH_LINENO[-2]}: $*" >&2
    tail -n 20 err 2>/dev/null | cut -c -300 >&2
    exit 1
}

# expect STATUS COMMAND...: runs it, with its output in the files `out` and `err`.
expect() {
    local status=0
    "${@:2}" >out 2>err || status=$?
    ((status == $1)) || fail "status $status, not $1, from: ${*:2}"
}

says() {
    grep -Eq -- "$1" err || fail "standard error lacks: $1"
}

# holds FILTER: the JSON in `out` makes this jq filter true.
holds() {
    [[ $(jq "$1" out) == true ]] || fail "not true: $1"
}

eventually() {
    local deadline=$((SECONDS + 120))
    until "$@"; do
        ((SECONDS < deadline)) || fail "timed out waiting for: $*"
        sleep 0.02
    done
}

# A sanitizer reserves terabytes of address space, so it cannot run under a memory cap.
is_sanitized() {
    grep -q '^STARBEAT_SANITIZE:STRING=.' "$BUILD_DIR/CMakeCache.txt"
}

# limited ULIMIT-FLAG VALUE COMMAND...
limited() {
    (ulimit "$1" "$2" && exec "${@:3}")
}
