#!/usr/bin/env bash
# host, join and serve as real processes, on loopback.
# shellcheck source=tests/support/command.sh
source "$SOURCE_DIR/tests/support/command.sh"
# shellcheck source=tests/net/processes.sh
source "$SOURCE_DIR/tests/net/processes.sh"

expect 2 starbeat join nonsense --headless
expect 2 starbeat host trefoil --headless --room ../x
expect 1 starbeat host trefoil --headless --port 0 --player 2=nobody

# A desktop hosts by itself, and one guest is on a slow line that loses packets.
start host host trefoil --headless --port 0 --player 2=remote --player 3=remote --beats 60 \
    --swarm 10 --json --record host.sbreplay
host=$started link=$(link_of host)
[[ $link =~ ^ws://127.0.0.1:([0-9]+)/([a-z0-9]{16})$ ]] || fail "no link: $link"
port=${BASH_REMATCH[1]} code=${BASH_REMATCH[2]}
expect 1 starbeat join "${link}x" --headless
says 'no such room'
expect 1 starbeat serve --port "$port"
says 'cannot listen'
"$BUILD_DIR/net-relay" "$port" 10 5 2 >relay &
eventually test -s relay
start ann join "ws://127.0.0.1:$(head -n 1 relay)/$code" --headless --as hard --json --record ann.sbreplay
ann=$started
expect 0 starbeat join "$link" --headless --json
wait "$host"
wait "$ann"
same_hash out host.out ann.out
cmp host.sbreplay ann.sbreplay
expect 0 starbeat replay ann.sbreplay --verify
expect 1 starbeat join "$link" --headless
(($(wc -l <err) == 1)) || fail "more than one line"

# A server hands out its site and nothing else.
mkdir site
echo page >site/index.html
echo secret >secret.txt
start server serve --port 0 --site site
server=$(link_of server)
fetch() {
    curl -sf --noproxy '*' --max-time 60 --path-as-is "${server/#ws/http}$1"
}
[[ $(fetch /any-room) == page ]] || fail "no page for a room"
for path in /../secret.txt /%2e%2e/secret.txt "/$SCRATCH/secret.txt"; do
    expect 22 fetch "$path"
done

# It passes on every order of 500 rooms, and takes a browser's cookies.
expect 0 "$BUILD_DIR/net-crowd" "${server##*:}" 500 3
[[ $(curl -sf --noproxy '*' -b "a=$(printf '%08000d' 0)" "${server/#ws/http}/") == page ]] ||
    fail "no page with long headers"

# A name may have only an IPv6 address.
if getent ahostsv6 ip6-localhost | grep -q '^::1 ' && grep -qs ' lo$' /proc/net/if_inet6; then
    start six host trefoil --headless --listen ::1 --port 0 --player 2=remote --beats 2
    expect 0 starbeat join "$(link_of six | sed 's/\[::1\]/ip6-localhost/')" --headless
fi

# Behind a TLS proxy, the certificate must be trusted and be for that name.
start_tls_proxy "${server##*:}"
start host host trefoil --headless --server "$server" --room safe --player 2=remote --beats 20 --json
host=$started link=$(link_of host)
expect 1 starbeat join "wss://localhost:$port/safe" --headless
says certificate
SSL_CERT_FILE=cert.pem expect 1 starbeat join "wss://127.0.0.1:$port/safe" --headless
SSL_CERT_FILE=cert.pem expect 0 starbeat join "wss://localhost:$port/safe" --headless --json
wait "$host"
same_hash out host.out

# No request has the code in it, and only their owner can read tokens.
start host host trefoil --headless --server "$server" --room unseen --player 2=remote --beats 2
link_of host >/dev/null
expect 1 starbeat host trefoil --headless --server "$server" --room unseen
says 'already has a room'
timeout 120 socat -d -d -v TCP-LISTEN:0,bind=127.0.0.1 "TCP:127.0.0.1:${server##*:}" 2>tap &
eventually grep -qs 'listening on' tap
expect 0 starbeat join "http://127.0.0.1:$(sed -n 's/.*listening on.*://p' tap)/#unseen" --headless
grep -aq '^GET / HTTP' tap || fail "the request was not for the top"
[[ ! $(find data/starbeat/seats ! -name '*.lock' -perm /077) ]] || fail "others can read a token"
