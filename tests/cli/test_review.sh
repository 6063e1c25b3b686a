#!/usr/bin/env bash
# `starbeat review`: its JSON, whose review it is, and bad input.
# shellcheck source=tests/support/command.sh
source "$SOURCE_DIR/tests/support/command.sh"

# The bot leaves a mark each time that it is started.
expect 0 starbeat sim duet --player 1=hard --player '2=bot:echo >>started; yes []' \
    --record lost.sbreplay --json
beats=$(jq .beats out)
expect 0 starbeat review lost.sbreplay --json
holds '.faction == 1 and .moments == []'
expect 0 starbeat review lost.sbreplay --faction 2 --json
holds "(.chances | length) == $beats + 1 and all(.chances[]; add > 0.999 and add < 1.001 and .[2] == 0)"
holds '.moments | length > 0 and length <= 3 and . == sort_by(.beat)'
holds 'all(.moments[]; .retry_beat < .beat and .after < .before and (.text | test("Blue")))'
mv out first
expect 0 starbeat review lost.sbreplay --faction 2 --json --threads 1
cmp first out || fail "a second look differs"
[[ $(wc -l <started) == 1 ]] || fail "a review started the bot"
expect 0 starbeat review lost.sbreplay --faction 2
grep -q 'Retry from [0-9]' out || fail "no retry point is named"

for file in "$SOURCE_DIR"/tests/golden/{1/minds.sbsave,2/terrain.sbreplay}; do
    expect 0 starbeat review "$file" --json
    holds '.chances | length > 1'
done

expect 1 starbeat review lost.sbreplay --faction 3
says '^lost.sbreplay: .*no faction 3'
expect 2 starbeat review lost.sbreplay --faction 4
expect 1 starbeat review missing.sbreplay
says '^missing.sbreplay: '
printf 'spoilt' | dd of=lost.sbreplay bs=1 seek=2000 conv=notrunc status=none
expect 1 starbeat review lost.sbreplay
says '^lost.sbreplay: '
