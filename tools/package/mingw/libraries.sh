# The libraries of the Windows build. Each is cross-built once, and again when its recipe changes.
# To add one, write recipe_NAME for Debian's source package NAME, and list it after what it needs.
# shellcheck shell=bash
# shellcheck disable=SC2317 # the recipes are called by name

# shellcheck source=tools/package/sources.sh
source "$ROOT/tools/package/sources.sh"

# shellcheck disable=SC2034 # read by the scripts that source this
MINGW_PACKAGES=("${SOURCE_PACKAGES[@]}" gcc-mingw-w64-x86-64-posix g++-mingw-w64-x86-64-posix
    libgles-dev librsvg2-bin icoutils cmake ninja-build pkg-config fonts-play ca-certificates)
# shellcheck disable=SC2034
MINGW_LIBRARIES=(jansson xxhash zlib libogg libvorbis libstb libsdl2 openal-soft mbedtls libwebsockets)
MINGW_TOOLCHAIN=$ROOT/tools/package/mingw/toolchain.cmake
export MINGW_PREFIX=$PORT_CACHE/windows

# cross_build FOLDER OPTIONS...: a static library, unless the options say otherwise.
cross_build() {
    cmake -S "$1" -B cross -G Ninja --toolchain "$MINGW_TOOLCHAIN" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O1 -DNDEBUG' -DCMAKE_INSTALL_PREFIX="$MINGW_PREFIX" \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:2}"
    cmake --build cross --parallel "$(nproc)"
    cmake --install cross --strip
}

# A recipe runs in a copy of the source.
recipe_jansson() {
    cross_build . -DJANSSON_{BUILD_DOCS,EXAMPLES}=OFF -DJANSSON_WITHOUT_TESTS=ON
}

recipe_xxhash() {
    cross_build cmake_unofficial -DXXHASH_BUILD_XXHSUM=OFF
}

recipe_zlib() {
    x86_64-w64-mingw32-gcc-posix -O1 -c adler32.c crc32.c deflate.c inf{fast,late,trees}.c trees.c \
        zutil.c
    install -D -m 644 -t "$MINGW_PREFIX/include" zlib.h zconf.h
    x86_64-w64-mingw32-ar rcs "$MINGW_PREFIX/lib/libz.a" ./*.o
    printf '%s\n' 'Name: zlib' 'Description: zlib' 'Version: 1' "Libs: -L$MINGW_PREFIX/lib -lz" \
        "Cflags: -I$MINGW_PREFIX/include" >"$MINGW_PREFIX/lib/pkgconfig/zlib.pc"
}

recipe_libogg() {
    cross_build . -DINSTALL_DOCS=OFF
}

recipe_libvorbis() {
    cross_build .
}

recipe_libstb() {
    local part
    cp stb_vorbis.c stb_vorbis.h
    for part in image image_write perlin truetype vorbis; do
        x86_64-w64-mingw32-gcc-posix -O1 -c -x c "-DSTB_${part^^}_IMPLEMENTATION" "stb_$part.h" \
            -o "$part.o"
        install -D -m 644 -t "$MINGW_PREFIX/include/stb" "stb_$part.h"
    done
    x86_64-w64-mingw32-ar rcs "$MINGW_PREFIX/lib/libstb.a" ./*.o
    printf '%s\n' 'Name: stb' 'Description: stb' 'Version: 0' "Libs: -L$MINGW_PREFIX/lib -lstb" \
        "Cflags: -I$MINGW_PREFIX/include/stb" >"$MINGW_PREFIX/lib/pkgconfig/stb.pc"
}

recipe_libsdl2() {
    cross_build . -DSDL_{SHARED,TEST,AUDIO,HAPTIC,SENSOR,POWER,LOCALE,FILESYSTEM,VULKAN}=OFF \
        -DSDL2_DISABLE_SDL2MAIN=ON
    cp -r /usr/include/{GLES3,KHR} "$MINGW_PREFIX/include" # the same on every system
}

recipe_openal-soft() {
    sed -i s/BUILD_LOCAL_INTERFACE/BUILD_INTERFACE/ CMakeLists.txt # the first needs CMake 3.26
    sed -i '/^export(TARGETS/,/)/d' CMakeLists.txt
    cross_build . -DALSOFT_{UTILS,EXAMPLES,EAX,EMBED_HRTF_DATA,UPDATE_BUILD_VERSION}=OFF \
        -DALSOFT_BACKEND_{WINMM,DSOUND,PIPEWIRE,PULSEAUDIO,JACK,PORTAUDIO}=OFF \
        -DALSOFT_INSTALL_{CONFIG,HRTF_DATA,AMBDEC_PRESETS}=OFF -DALSOFT_REQUIRE_WASAPI=ON
}

recipe_mbedtls() {
    cross_build . -DENABLE_{PROGRAMS,TESTING}=OFF -DMBEDTLS_FATAL_WARNINGS=OFF
}

recipe_libwebsockets() {
    # Before 4.4 it takes a connection under way for one that has closed, and spins until that ends.
    sed -i -e 's/^\t\tn = lws_service_fd(context, pfd);/\t\tunsigned before = pt->fds_count;\n&/' \
        -e 's/^\t\tif (n)$/\t\tif (n \&\& pt->fds_count < before)/' lib/plat/windows/windows-service.c
    cross_build . -DLWS_WITH_MBEDTLS=ON -DLWS_IPV6=ON -DLWS_WITHOUT_TESTAPPS=ON -DDISABLE_WERROR=ON \
        -DMBEDTLS_INCLUDE_DIRS="$MINGW_PREFIX/include" -DLWS_UNIX_SOCK=OFF \
        -DLWS_WITH_{SHARED,HTTP2,TLS_SESSIONS,SYS_SMD,DIR,LEJP,LEJP_CONF,CONMON,EVLIB_PLUGINS}=OFF
}

recipe_cmocka() {
    cross_build . -DWITH_EXAMPLES=OFF
}

# build_libraries NAME...
build_libraries() {
    local name source stamp work=$MINGW_PREFIX/work
    mkdir -p "$MINGW_PREFIX"/{recipes,licences}
    for name; do
        stamp=$MINGW_PREFIX/recipes/$name
        if declare -f cross_build "recipe_$name" | cmp -s - "$stamp"; then
            continue
        fi
        source=$(library_source "$name")
        echo "Building $name for Windows; the log is $stamp.log" >&2
        rm -rf "$work"
        cp -a "$source" "$work"
        (
            cd "$work" || exit
            "recipe_$name"
        ) >"$stamp.log" 2>&1
        cp "$source/debian/copyright" "$MINGW_PREFIX/licences/$name.txt"
        declare -f cross_build "recipe_$name" >"$stamp"
        rm -rf "$work"
    done
}
