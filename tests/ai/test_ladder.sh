#!/usr/bin/env bash
# A quick seeded ladder: each level beats the one below, alone and two to one, and matches end. It
# catches a broken AI; tools/league/table measures the full targets.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config

duels=()
for seed in {1..12}; do
    "$BUILD_DIR/starbeat" map generate --seed "$seed" --size 18 --symmetry rotate2 \
        -o "$scratch/$seed.ini" >/dev/null
    duels+=(--map "$scratch/$seed.ini")
done

# rung PLAYER OPPONENT LEAST_WINS MAP_OPTION...
rung() {
    "$BUILD_DIR/starbeat" tournament "$1" "$2" "${@:4}" --seeds 1 --json >"$scratch/report"
    local wins timeouts
    wins=$(jq --arg who "$1" '.players[] | select(.player == $who) | .wins' "$scratch/report")
    timeouts=$(jq .timeouts "$scratch/report")
    echo "$1 against $2: $wins wins and $timeouts timeouts in $(jq .matches "$scratch/report")"
    ((wins >= $3 && timeouts <= 1))
}

# Two seatings on each duel map, and three on the others. Beside each rung is how often a player no
# better than its opponents would pass: the binomial tail at 1/2 a match in a duel, and else at 1/3.
rung normal easy 21 "${duels[@]}"    # of 24: 1 in 7,200
rung hard normal 21 "${duels[@]}"    # of 24: 1 in 7,200
rung master hard 19 "${duels[@]}"    # of 24: 1 in 300
rung easy idle 9 --generated 1-3     # of 9: 1 in 19,000
rung normal easy 14 --generated 1-6  # of 18: 1 in 6,900
rung hard normal 22 --generated 1-12 # of 36: 1 in 1,700
