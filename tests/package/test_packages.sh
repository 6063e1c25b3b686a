#!/usr/bin/env bash
# An installation that has been moved, the .tar.gz and the .deb each hold the whole game, and play
# from outside the checkout.
# shellcheck disable=SC2119 # with no arguments the game opens its menu

# shellcheck source=tests/e2e/window.sh
source "$(dirname "$0")/../e2e/window.sh"
cd "$SCRATCH"

check_tree() {
    local file
    for file in starbeat/{maps/trefoil.ini,personalities/hard.ini,fonts/{Play-Regular.ttf,OFL.txt}} \
        applications/starbeat.desktop icons/hicolor/scalable/apps/starbeat.svg \
        man/man6/starbeat.6 doc/starbeat/{copyright,credits.md}; do
        [[ -s $1/share/$file ]] || fail "$1 lacks share/$file"
    done
    diff <(ls "$BUILD_DIR/share/starbeat/music") <(ls "$1/share/starbeat/music") ||
        fail "$1 lacks some of the music"
    STARBEAT=$SCRATCH/$1/bin/starbeat
    SCREEN_SIZE=800x480 game_start
    click_widget Campaign
    click_widget Play
    wait_screen match
    ! grep -q '^report ' "$STARBEAT_TRACE" || fail "$1 reported an error"
    game_quit
}

cmake --install "$BUILD_DIR" --component game --prefix "$SCRATCH/first" >/dev/null
mv first "moved é"
check_tree "moved é"

cpack --config "$BUILD_DIR/CPackConfig.cmake" -G TGZ -B made >/dev/null
mkdir unpacked
tar -xzf made/starbeat-*.tar.gz -C unpacked --strip-components 1
check_tree unpacked

if command -v dpkg-shlibdeps >/dev/null; then
    cpack --config "$BUILD_DIR/CPackConfig.cmake" -G DEB -B made >/dev/null
    depends=$(dpkg-deb --field made/starbeat_*.deb Depends)
    for library in libsdl2 libopenal libstb libvorbisfile libjansson libxxhash; do
        [[ $depends == *$library* ]] || fail "the .deb does not depend on $library: $depends"
    done
    dpkg-deb --extract made/starbeat_*.deb deb
    check_tree deb/usr
fi
