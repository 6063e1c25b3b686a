#!/usr/bin/env bash
# The zip under Wine and the Linux game, $LINUX_STARBEAT, in one room on loopback.
# shellcheck source=tests/support/command.sh
source "$SOURCE_DIR/tests/support/command.sh"
# shellcheck source=tests/windows/unpack.sh
source "$SOURCE_DIR/tests/windows/unpack.sh"
# shellcheck source=tests/net/processes.sh
source "$SOURCE_DIR/tests/net/processes.sh"

windows=(wine "$FOLDER/starbeat.com")
match=(trefoil --headless --player "2=remote" --beats 100 --swarm 10 --json --record host.sbreplay)

# play_as_guest COMMAND...
play_as_guest() {
    expect 0 "$@" --headless --as hard --json --record guest.sbreplay
    wait "$started"
    same_hash out host.out
    cmp host.sbreplay guest.sbreplay
}

mkdir site
echo page >site/index.html
GAME=("${windows[@]}")
start host host "${match[@]}" --port 0 --site site
link=$(link_of host)
[[ $(curl -sf --noproxy '*' --max-time 60 "${link/#ws/http}") == page ]] || fail "no page"
play_as_guest "$LINUX_STARBEAT" join "$link"

GAME=("$LINUX_STARBEAT")
start host host "${match[@]}" --port 0
play_as_guest "${windows[@]}" join "$(link_of host)"
expect 1 "${windows[@]}" join "$link" --headless
says 'no Starbeat answers'

start host host "${match[@]}" --port 0 --room safe
port=$(link_of host | sed 's/.*://; s,/.*,,')
start_tls_proxy "$port"
expect 1 "${windows[@]}" join "wss://localhost:$port/safe" --headless
says certificate
export SSL_CERT_FILE=cert.pem
expect 1 "${windows[@]}" join "wss://127.0.0.1:$port/safe" --headless
says certificate
play_as_guest "${windows[@]}" join "wss://localhost:$port/safe"
