# The compiler for the browser, and SDL built with it. Debian's Emscripten is too old, so it comes
# from conda-forge. All of it stays in the cache, outside the checkout.
# shellcheck shell=bash

# shellcheck source=tools/package/sources.sh
source "$ROOT/tools/package/sources.sh"

EMSCRIPTEN_VERSION=4.0.9
EMSCRIPTEN_HOME=$PORT_CACHE/emscripten-$EMSCRIPTEN_VERSION

# conda_install FOLDER PACKAGE
conda_install() {
    [[ -e $1/installed ]] && return
    local conda
    if ! conda=$(command -v micromamba || command -v mamba || command -v conda); then
        echo "Emscripten comes from conda-forge: install micromamba, mamba or conda, and try again." >&2
        return 1
    fi
    echo "Installing $2" >&2
    rm -rf "$1"
    "$conda" create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "$2" \
        </dev/null >/dev/null
    touch "$1/installed"
}

# Puts emcc, and the node and npm that come with it, on the path. So is a linker that cannot build
# the desktop game.
use_emscripten() {
    conda_install "$EMSCRIPTEN_HOME/compiler" "emscripten=$EMSCRIPTEN_VERSION"
    # The Binaryen that comes with it cannot link an optimised build.
    conda_install "$EMSCRIPTEN_HOME/binaryen" 'binaryen>=121'
    export PATH=$EMSCRIPTEN_HOME/compiler/bin:$PATH EM_BINARYEN_ROOT=$EMSCRIPTEN_HOME/binaryen
    if [[ ! -e $EMSCRIPTEN_HOME/sdl.built ]]; then
        local source
        source=$(library_source libsdl2)
        rm -rf "$EMSCRIPTEN_HOME/sdl"
        cp -a "$source" "$EMSCRIPTEN_HOME/sdl"
        find "$EMSCRIPTEN_HOME/sdl" -xtype l -delete
        echo "Building SDL" >&2
        EMCC_LOCAL_PORTS=sdl2=$EMSCRIPTEN_HOME/sdl embuilder build sdl2 \
            >"$EMSCRIPTEN_HOME/sdl.log" 2>&1 || {
            cat "$EMSCRIPTEN_HOME/sdl.log" >&2
            return 1
        }
        touch "$EMSCRIPTEN_HOME/sdl.built"
    fi
}
