# shellcheck shell=bash
# shellcheck disable=SC2034 # read by the scripts that source this
# What the league's scripts share: its players, its maps, and a scratch folder.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=${BUILD:-$root/build}
starbeat=$build/starbeat
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

bots=()
for bot in "$root"/tools/league/bots/*.mjs; do
    bots+=("bot:node '$bot'")
done

# Fitting and tuning take seeds from here, and tests and tables from there.
tuning_seed=1001
unseen_seed=7001
terrains=(orbit wall gate wormhole nova crown)

# show_help "$@": prints the script's opening comment if it is asked for.
show_help() {
    if [[ ${1:-} == --help || ${1:-} == -h ]]; then
        sed -n '2,/^[^#]/s/^# \?//p' "$0"
        exit
    fi
}

# make_map KIND SIDES SEED FILE: false if that seed's terrain is not of that kind. A kind is small,
# dense, sparse, large, terrain, or one of the terrains.
make_map() {
    local kind=$1 options=() wanted=.
    (($2 == 3)) || options=(--symmetry "$( (($3 % 3)) && echo rotate2 || echo mirror)")
    case $kind in
    small) options+=(--size small) ;;
    large) options+=(--size 90) ;;
    dense | sparse) ;;
    terrain) options+=(--terrain) ;;
    gate) options+=(--terrain) wanted='^open' ;;
    *) options+=(--terrain) wanted="^\[?$kind " ;;
    esac
    "$starbeat" map generate --seed "$3" "${options[@]}" |
        awk -v kind="$kind" 'kind == "sparse" && /^[xy] = / { $3 = int($3 * 1.6) } 1' >"$4"
    grep -qE "$wanted" "$4"
}

# make_maps FOLDER COUNT FIRST_SEED SIDES KIND...: so many of each kind.
make_maps() {
    local kind made seed file
    mkdir -p "$1"
    for kind in "${@:5}"; do
        for ((made = 0, seed = $3; made < $2; seed++)); do
            file=$1/$seed-$kind-$4.ini
            if make_map "$kind" "$4" "$seed" "$file"; then ((++made)); else rm "$file"; fi
        done
    done
}
