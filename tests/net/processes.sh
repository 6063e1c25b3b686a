# Helpers for tests with several copies of the game. Source it after support/command.sh.
# shellcheck shell=bash
# shellcheck disable=SC2034 # read by the scripts that source this
trap 'jobs -p | xargs -r kill 2>/dev/null || true; rm -rf "$SCRATCH"' EXIT
GAME=(starbeat)

# start NAME ARGUMENTS...: runs $GAME as a person of that name, and sets $started.
start() {
    : >"$1.out" 2>"$1.err"
    XDG_DATA_HOME=$SCRATCH/$1 "${GAME[@]}" "${@:2}" >"$1.out" 2>"$1.err" &
    started=$!
}

# Waits for the link that NAME prints.
link_of() {
    eventually grep -qs '^ws://' "$1.out" "$1.err"
    grep -h '^ws://' "$1.out" "$1.err"
}

same_hash() {
    [[ $(jq -r .hash "$@" | sort | uniq -c) =~ ^\ *$#\ [0-9a-f]{16}$ ]] || fail "hashes differ: $*"
}

# start_tls_proxy PORT: for localhost, with the certificate cert.pem. It sets $port to its own.
start_tls_proxy() {
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=localhost \
        -addext subjectAltName=DNS:localhost -keyout key.pem -out cert.pem 2>/dev/null
    timeout 120 socat -d -d OPENSSL-LISTEN:0,bind=127.0.0.1,fork,verify=0,cert=cert.pem,key=key.pem \
        "TCP:127.0.0.1:$1" 2>proxy &
    eventually grep -qs 'listening on' proxy
    port=$(sed -n 's/.*listening on.*://p' proxy)
}
