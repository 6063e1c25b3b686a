# What tools/play and tools/test need from the system, and how they get it.
# shellcheck shell=bash

# shellcheck disable=SC2034 # read by the scripts that source this
PLAY_PACKAGES=(gcc libc6-dev cmake ninja-build pkg-config libsdl2-dev libopenal-dev libstb-dev
    libvorbis-dev libjansson-dev libxxhash-dev zlib1g-dev libfontconfig-dev libwebsockets-dev fonts-play)

TEST_PACKAGES=("${PLAY_PACKAGES[@]}" libcmocka-dev clang libclang-rt-dev llvm clang-format
    clang-tidy shellcheck jq git make locales xvfb xdotool imagemagick aubio-tools sox vorbis-tools
    opus-tools pulseaudio dpkg-dev file desktop-file-utils valgrind g++ libchipmunk-dev libnanoflann-dev)
TEST_PACKAGES+=(curl openssl socat time)
TEST_PACKAGES+=(libegl1 libgles2 libgl1 libgl1-mesa-dri)
TEST_PACKAGES+=(fonts-dejavu-core fonts-wqy-microhei x11-xkb-utils)
if [[ $(uname -m) != aarch64 ]]; then
    TEST_PACKAGES+=(gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user)
fi

BROWSER_PACKAGES=(chromium firefox-esr webkit2gtk-driver gstreamer1.0-plugins-good xclip)

# For tools/package/web. Emscripten itself comes from conda-forge.
WEB_PACKAGES=(cmake ninja-build ca-certificates libstb-dev libxxhash-dev fonts-play librsvg2-bin jq)

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# On Debian and Ubuntu, installs those of the packages that are missing.
install_packages() {
    has_apt || return 0
    local package missing=() as_root=()
    for package; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Run this as root, and then try again: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    # One unreachable source fails an update, while the others may well have all that is needed.
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Anywhere else, says what to install.
name_packages() {
    has_apt && return
    cat >&2 <<EOF

Install these packages, or what your system calls them, and try again:
    $*
EOF
}

# configure FOLDER OPTIONS...: quiet unless it fails. A folder keeps the generator that it has.
configure() {
    local log
    log=$(CMAKE_GENERATOR=$(command -v ninja >/dev/null && echo Ninja || echo 'Unix Makefiles') \
        cmake -S "$ROOT" -B "$@" 2>&1) && return
    echo "$log" >&2
    return 1
}
