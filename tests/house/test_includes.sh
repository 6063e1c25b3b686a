#!/usr/bin/env bash
# The rules of the house, as docs/architecture.md gives them. Each is also tried on a planted fault.
set -euo pipefail

# Prints "FILE HEADER" for each of the project's includes in a tree's src.
includes() {
    (cd "$1/src" && grep -rEo '^#include "[^"]+\.h"' -- *) |
        sed -E 's/:#include "(.*)"/ \1/'
}

# Each folder is linked to exactly the folders that it includes, and they come before it.
links() {
    sed -nE 's/^starbeat_module\(([a-z ]*).*/\1/p' "$1/CMakeLists.txt" |
        awk '{ for (i = 2; i <= NF; i++) print $1, $i in known ? $i : "a later folder"; known[$1] }' |
        sort | diff - <(includes "$1" | sed -E 's#/[^ ]*##g' | awk '$1 != $2' | sort -u)
}

# No files depend on each other in a circle. NAME.c and NAME.h count as one.
circles() {
    includes "$1" | sed -E 's/\.[ch]\b//g' | tsort >/dev/null
}

# A folder's private header is included by nothing else, tests and tools included.
private() {
    ! (cd "$1" && grep -rE '^#include "[a-z]+/[a-z_]+_private\.h"' src tests tools) |
        grep -vE '^src/([a-z]+)/.*:#include "\1/'
}

# No two structs or enums have one name, but for those that each system defines in its own way.
names() {
    ! grep -rhoE --exclude-dir={macos,web,windows} '^(typedef )?(struct|enum) \w+ \{' "$1/src" |
        awk '{ print $(NF - 1) }' | sort | uniq -d | grep .
}

# Outside platform, only standard C and portable libraries are included.
system() {
    local standard='assert|complex|ctype|errno|float|inttypes|limits|math|std[a-z]+|strings?|wchar|wctype'
    local libraries='SDL.*|AL/.*|GLES3/gl3|stb.*|vorbis/.*|jansson|xxhash|zlib|getopt|iconv|[a-z]+intrin|arm_neon|wasm_simd128'
    ! grep -rE --exclude-dir=platform '^#include <' "$1/src" |
        grep -vE "<($standard|$libraries)\.h>"
}

# Each name in the architecture page's table of folders is a file there.
page() {
    local folder names name
    while read -r folder names; do
        for name in $names; do
            compgen -G "$1/src/$folder/$name.[ch]" >/dev/null || [[ -d $1/src/$folder/$name ]] ||
                { echo "there is no src/$folder/$name" && return 1; }
        done
    done < <(awk -F '`' '/^\| `/ { for (i = 2; i < NF; i += 2) printf "%s ", $i; print "" }' \
        "$1/docs/architecture.md")
}

only_code() {
    ! find "$1/src" -type f ! -name '*.[ch]' ! -name '*.glsl' | grep .
}

planted=$(mktemp -d)
trap 'rm -rf "$planted"' EXIT

# try RULE FILE LINE: the rule holds, and does not once the line is added to the file.
try() {
    "$1" "$SOURCE_DIR"
    rm -rf "${planted:?}"/*
    cp -r "$SOURCE_DIR"/{src,CMakeLists.txt} "$planted"
    mkdir "$planted"/{docs,tests,tools}
    cp "$SOURCE_DIR/docs/architecture.md" "$planted/docs"
    echo "$3" >>"$planted/src/$2"
    if "$1" "$planted" >/dev/null 2>&1; then
        echo "the check of $1 missed a planted fault"
        exit 1
    fi
}

try links sim/tick.c '#include "ui/app.h"'
try links ai/ai.c '#include "map/map.h"'
try links view/hud.c '#include "net/session.h"'
try circles base/memory.c '#include "base/bytes.h"'
try private net/guest.c '#include "match/match_private.h"'
try names ai/ai.c 'struct Plan {'
try system map/map.c '#include <unistd.h>'
# shellcheck disable=SC2016 # the backquotes are Markdown's
try page ../docs/architecture.md '| `sim` | `nothing` |'
try only_code ai/easy.ini '[personality]'
