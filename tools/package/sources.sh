# The source code of libraries, for the systems that Debian has no builds for. It comes from the
# mirror that this machine's apt already uses, and apt checks its signature.
# shellcheck shell=bash

# shellcheck disable=SC2034 # read by the scripts that source this
SOURCE_PACKAGES=(dpkg-dev debian-archive-keyring xz-utils)
SOURCE_RELEASE=trixie
# Sources and the libraries built from them outlive a checkout.
PORT_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/starbeat-build

# Runs apt-get on a private list of sources, which leaves the machine's own alone.
source_apt() {
    local state=$PORT_CACHE/apt
    apt-get -qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state" \
        -o APT::Sandbox::User="$(id -un)" "$@" </dev/null >&2
}

list_sources() {
    local mirror keys=/usr/share/keyrings/debian-archive-keyring.gpg
    # shellcheck disable=SC2016 # apt fills it in
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    if [[ ! $mirror ]]; then
        echo "The libraries' sources come from Debian: run this on Debian, after apt-get update." >&2
        return 1
    fi
    mkdir -p "$PORT_CACHE/apt/lists/partial"
    echo "deb-src [signed-by=$keys] $mirror $SOURCE_RELEASE main" >"$PORT_CACHE/apt/sources.list"
    source_apt update
}

# library_source PACKAGE: prints the folder of a Debian source package, fetching it the first time.
library_source() (
    set -e
    local folder=$PORT_CACHE/sources/$1
    mkdir -p "$PORT_CACHE/sources"
    exec 9>"$PORT_CACHE/sources/lock"
    flock 9
    if [[ ! -d $folder ]]; then
        echo "Fetching the source of $1" >&2
        list_sources
        rm -rf "$folder.part"
        mkdir "$folder.part"
        cd "$folder.part"
        source_apt source --download-only --only-source "$1"
        dpkg-source -q --no-check -x ./*.dsc tree >&2
        mv tree "$folder"
        rm -r "$folder.part"
    fi
    echo "$folder"
)
