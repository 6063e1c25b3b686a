#!/usr/bin/env bash
# A room with no window gives the result of `sim`, whatever its bots and its machines do, or says
# that it has not. Real processes on loopback; the cases wait side by side.
# shellcheck source=tests/support/command.sh
source "$SOURCE_DIR/tests/support/command.sh"
# shellcheck source=tests/net/processes.sh
source "$SOURCE_DIR/tests/net/processes.sh"

# Its orders depend on what its last ones moved.
cat >busy.jq <<'EOF'
(.moved | map(. // 0) | add // 0) as $moved | . as $state
| [.stars[] | select(.owner == $state.you)] as $own
| [range(if $own == [] then 0 else $orders end) as $i
   | {from: $own[$i % ($own | length)].id, to: (($moved + $i) % 7), count: (1 + $i % 3)}]
EOF
busy() {
    echo "bot:jq -c --unbuffered --argjson orders $1 -f $SCRATCH/busy.jq"
}

# paced FILE BEAT: it makes FILE at that beat, and waits 4.4 seconds unless that was there already.
cat >paced <<'EOF'
beat=0
while read -r _; do
    if ((beat++ == $2)) && [[ ! -e $1 ]]; then : >"$1" && sleep 4.4; fi
    echo "[{\"from\": [0, 0, 4000], \"to\": $((beat / 40 % 7)), \"count\": 2}]"
done
EOF
paced() {
    echo "bot:bash $SCRATCH/paced $SCRATCH/$1 $2"
}

start server serve --port 0
server=$(link_of server)

# open NAME PLAYER1 PLAYER2 PLAYER3: starts NAME-1, who hosts, and NAME-2 and NAME-3, who join.
open() {
    name=$1 players=("" "${@:2}")
    start "$name-1" host trefoil --headless --server "$server" --room "$name" --beats 100 --json \
        --player "1=$2" --player 2=remote --player 3=remote --record "$name-1.sbreplay"
    pids=("" "$started")
    link_of "$name-1" >/dev/null
    join 2
    eventually grep -q 'has joined' "$name-1.err"
    join 3
}

join() {
    start "$name-$1" join "$server/$name" --headless --as "${players[$1]}" --json \
        --record "$name-$1.sbreplay"
    pids[$1]=$started
}

# like_sim SEAT...: these end well, with the hash of `sim`.
like_sim() {
    local seat results=()
    for seat; do
        wait "${pids[seat]}" || fail "$name-$seat: $(<"$name-$seat.err")"
        starbeat replay "$name-$seat.sbreplay" --verify >/dev/null
        results+=("$name-$seat.out")
    done
    starbeat sim trefoil --beats 100 --json --player "1=${players[1]}" --player "2=${players[2]}" \
        --player "3=${players[3]}" >"$name.out"
    same_hash "$name.out" "${results[@]}"
}

case_busy() {
    open busy "$(busy 200)" "$(busy 2048)" hard
    like_sim 1 2 3
}

case_slow() {
    open slow "$(paced slow-a 0)" "$(paced slow-b 30)" "$(busy 5)"
    like_sim 1 2 3
}

case_stopped() {
    open stopped hard normal "$(paced stopped-a 30)"
    eventually test -e stopped-a
    kill -STOP "${pids[2]}" "${pids[1]}"
    sleep 13
    kill -CONT "${pids[2]}" "${pids[1]}"
    like_sim 1 2 3
}

case_restarted() {
    open restarted hard "$(busy 5)" "$(paced restarted-a 60)"
    eventually test -e restarted-a
    kill -KILL "${pids[1]}" "${pids[2]}"
    starbeat join "$server/$name" --headless 2>stranger && fail "a stranger got the seat"
    grep -q 'room is full' stranger
    join 2
    like_sim 2 3
}

# No other machine has the host's bot.
case_stood_in() {
    open stood "$(paced stood-a 30)" normal easy
    eventually test -e stood-a
    kill -KILL "${pids[1]}"
    expect 1 wait "${pids[2]}"
    expect 1 wait "${pids[3]}"
    grep -q 'faction 1 was away and the AI stood in' stood-2.err || fail "nobody was told"
    same_hash stood-2.out stood-3.out
}

cases=()
for one in busy slow stopped restarted stood_in; do
    (
        trap 'jobs -p | xargs -r kill -KILL 2>/dev/null || true' EXIT
        "case_$one"
    ) &
    cases+=($!)
done
for one in "${cases[@]}"; do
    wait "$one"
done
