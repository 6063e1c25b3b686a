#!/usr/bin/env bash
# The bot protocol, and bots that misbehave.
# shellcheck source=tests/support/command.sh
source "$SOURCE_DIR/tests/support/command.sh"

# with_bot BEATS COMMAND [OPTIONS]
with_bot() {
    expect 0 starbeat sim trefoil --player "1=bot:$2" --player 2=idle --player 3=idle --json \
        --beats "$1" "${@:3}"
}

# answering BEATS LINE...: a bot that gives these answers and then none, and keeps what it reads.
answering() {
    printf '%s\n' "${@:2}" >answers
    # shellcheck disable=SC2016 # the bot's shell expands it
    with_bot "$1" 'cat answers; while read -r s; do echo "$s" >>states; echo []; done'
}

is_gone() {
    [[ ! -e /proc/$1 ]] || grep -qs '^State:.Z' "/proc/$1/status"
}

# These two take five seconds each, so they run beside the rest.
mkdir hangs deaf
(
    cd hangs
    with_bot 3 'sleep 300 & echo $! >pid; wait'
    says 'no answer in 5 seconds'
    holds '.beats == 3'
    eventually is_gone "$(<pid)"
) &
hangs=$!
(
    cd deaf
    with_bot 2000 "yes '[]'"
    says 'not read its input'
) &
deaf=$!

cp "$SOURCE_DIR/docs/example-bot.jq" .
with_bot 3600 'jq -c --unbuffered -f example-bot.jq' --record example.sbreplay
holds '.outcome == "win" and .winner == 1'
[[ ! -s err ]] || fail "the example bot drew a warning"
while IFS= read -r line; do
    grep -qF -- "$line" "$SOURCE_DIR/docs/bots.md" || fail "docs/bots.md shows another example"
done <example-bot.jq

answering 45 '[{"from": 0, "to": 6, "count": 60}, {"from": 0, "to": [0, 1500], "count": 10.0}]' \
    $'[{"rally": 3, "to": 0}]\r' '[{"from": 0, "to": 3, "guard": true}]'
[[ ! -s err ]] || fail "a legal order drew a warning"
holds '.stars[6].progress == 60 and .stars[3].rally == 0 and .factions[0].spent == 60'
jq -s . states >out
holds 'map(.beat) == [range(45)] and (.[0] | [.you, .swarm, .cost, .groups] == [1, 1, 100, []])'
holds '.[1].groups | (map(select(.to == 6).count) | add) == 60 and
       (map(select(.to == null).count) | add) == 10 and all(.owner == 1 and .y > 500)'

answering 40 '[{"from": [0, 700, 80.5], "to": 6}, {"rally": 0, "to": 3}]' '[{"rally": 0, "to": null}]'
holds '.stars[6].owner == 1 and .stars[0].rally == null'
answering 5 '[{"resign": true}]'
holds '.factions[0] | .stars == 0 and .faded == 100'

# A group keeps its id through a turn, and an order takes it alone from two on one course.
quiet=('[]' '[]' '[]' '[]' '[]' '[]' '[]' '[]' '[]' '[]')
rm states
answering 20 '[{"from": 0, "to": 6, "count": 60}, {"from": 0, "to": [0, 1500.25], "count": 9}, {}]' \
    "${quiet[@]}" '[{"from": 0, "to": 6, "count": 20}]' '[]' \
    '[{"group": 1, "to": 3, "guard": true}, {"group": 99, "to": 0}]' \
    '[{"bound": [0, 1500.25], "to": 0, "guard": true}, {"from": [0, 0, 1], "bound": 6, "to": 0}]' \
    '[{"from": [0, 700, 400], "bound": 6, "to": [500, 500]}, {"rally": 0, "to": 3}]'
says 'one of your groups'
jq -s . states >out
holds '[.[0, 1, 2, 14, 15, 16].moved] == [[], [60, 9, null], [], [60, null], [9, 0], [20, 0]]'
holds '[.[1:17][].groups | map(.id)] | unique == [[1, 2], [1, 2, 3], [1, 2, 3, 4]]'
holds '.[1].groups | map([.duty, .to, .point]) == [["spend", 6, null], ["gather", null, [0, 1500.25]]]'
holds '.[14].groups | map([.duty, .to]) == [["guard", 3], ["gather", null], ["spend", 6]]'
holds '.[1].groups[0].eta - .[11].groups[0].eta == 10 and (.[1].groups[0].eta - 28 | fabs) <= 1'
holds '.[5].factions[0] | [.id, .stars, .production, .alive, .out] == [1, 2, 2, 110, false]'

# Round a wall, a group's eta is when it really lands. The straight way would take 25 beats.
printf '%s\n' '[map]' 'format = 2' 'name = Round' '[star a]' 'x = -300' 'y = 0' 'owner = 1' \
    'troops = 80' '[star b]' 'x = 300' 'y = 0' '[star c]' 'x = 2000' 'y = 0' 'owner = 2' \
    '[wall w]' 'x1 = 0' 'y1 = -500' 'x2 = 0' 'y2 = 900' >round.ini
expect 0 starbeat sim round.ini --player 2=idle --beats 70 --timeline timeline \
    --player '1=bot:jq -c --unbuffered "[select(.beat == 0) | {from: 0, to: 1}]"'
jq -s . timeline >out
holds '.[1].groups[0].eta > 45 and
    (first(.[] | select(.stars[1].progress >= 40)).beat - 1 - .[1].groups[0].eta | fabs) <= 2'

# The timeline is what a bot would have read, to the end of the match.
rm states
answering 5 '[{"from": 0, "to": 6}]' '[]' '[{"resign": true}]'
# shellcheck disable=SC2016 # the bot's shell expands it
with_bot 5 'cat answers; while read -r s; do echo []; done' --timeline timeline
cmp <(jq -c 'del(.you, .moved)' states) <(head -3 timeline | jq -c 'del(.you, .moved)') ||
    fail "the timeline differs from the bot's states"
jq -s . timeline >out
holds 'map([.beat, .factions[0].out]) == [range(6) | [., . > 2]]'
expect 2 starbeat sim trefoil --timeline same --png same
expect 1 starbeat sim trefoil --timeline no/such/folder

answering 2 '[{"from": 0,' '"to": 6}]'
says 'not a JSON list'
illegal='7, {}, {"from": 0}, {"from": 0, "to": -1}, {"from": 0, "to": 99999999999999999999},'
illegal+='{"from": 0.5, "to": 6}, {"from": 0, "to": 6, "count": 0}, {"from": 0, "to": [1e300, 0]},'
illegal+='{"from": [0, 0], "to": 6}, {"from": [0, 0, -5], "to": 6}, {"rally": 1, "to": 0},'
illegal+='{"rally": 0}, {"resign": false}, {"from": 0, "to": 6, "guard": 1}'
answering 40 "[$illegal, {\"from\": 0, \"to\": 6, \"count\": 9, \"why\": 1}]"
[[ $(grep -c 'was skipped' err) == 14 ]] || fail "not every illegal order drew a warning"
says 'unknown key'
holds '.stars[6].progress == 9'

answering 2 "$(jq -nc '[range(2050) | {from: 0, to: 6, count: 1}]')"
says '2 orders were skipped'
answering 2 "$(jq -nc '[range(2000) | {}]')"
says '1900 more warnings'

with_bot 3 'exit 7'
says 'status 7'
with_bot 3 'no-such-bot-anywhere'
says 'status 127'
with_bot 3 'kill -s SEGV $$'
says 'signal 11'
with_bot 3 'echo {}; cat'
says 'not a JSON list'
with_bot 3 'cat /dev/zero'
says '1 MiB'
holds '.beats == 3'
answering 2 "$(printf '[%1048574s]' '')"
[[ ! -s err ]] || fail "a line of exactly 1 MiB was refused"

# Nothing of a bot is left, however the game ends.
with_bot 2 'trap "" TERM; sleep 300 & echo $! >pid; while read -r _; do echo []; done'
eventually is_gone "$(<pid)"
for signal in TERM KILL; do
    rm pid
    starbeat sim trefoil --beats 1000000 --player 2=idle --player 3=idle \
        --player '1=bot:read -r _; sleep 300 & echo $! >pid; wait' >out 2>err &
    eventually test -s pid
    kill -s "$signal" $!
    wait $! 2>/dev/null || true
    eventually is_gone "$(<pid)"
done

# A replay holds a bot's orders, and never runs its command.
with_bot 5 'touch ran; while read -r _; do echo []; done' --record bot.sbreplay
rm ran
expect 0 starbeat replay bot.sbreplay --verify
[[ ! -e ran ]] || fail "the replay ran the bot"
expect 0 starbeat replay example.sbreplay --verify

wait "$hangs"
wait "$deaf"
