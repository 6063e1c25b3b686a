# shellcheck shell=bash
# A scratch folder, with the player's folders inside it, and the judges, for tests with no window.
set -euo pipefail
# shellcheck source=tests/audio/judge.sh
source "$SOURCE_DIR/tests/audio/judge.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config

fail() {
    echo "FAILED: $*" >&2
    exit 1
}
