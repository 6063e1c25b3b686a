#!/usr/bin/env bash
# The guard passes a clean tick, and catches and names each planted fault.
set -euo pipefail
planted=$BUILD_DIR/tools/profile/starbeat-profile-planted
if [[ ! -x $planted ]]; then
    echo "valgrind cannot run a sanitized build"
    exit 77
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp "$planted" "$scratch/profiler"

guard() {
    "$SOURCE_DIR/tools/profile/guard" --scene front --baselines "$scratch/$1" "${@:2}" \
        "$scratch/profiler" | tee "$scratch/said"
}

caught() {
    if PLANT=$1 guard "$2"; then
        echo "the guard missed a planted $1"
        exit 1
    fi
    grep -q "$3" "$scratch/said"
}

guard known --renew
guard known
caught slowdown known 'over 3% above its baseline; the phase that grew is veer'
caught allocation known 'a steady tick allocates, in veer'
caught quadratic unknown 'front: veer goes from .* with 4 times the troops'
grep -q 'there is no baseline for' "$scratch/said"
