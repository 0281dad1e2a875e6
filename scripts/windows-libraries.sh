# shellcheck shell=bash
# Builds the libraries for Windows from Debian's sources, each once, with only what Staircase uses.
# Those under the LGPL are DLLs, so that a user can replace them, and so is whatever they link to.
# Source this after libraries.sh.
# shellcheck disable=SC2154 # the scripts before it set the root, the sources and the tree

host=x86_64-w64-mingw32
prefix=$root/.build-windows-libraries
cross_file=$prefix/cross.ini
jobs=${JOBS:-$(nproc)}

# Debian's names, each after those that it needs.
windows_libraries=(zlib libpng1.6 libjpeg-turbo freetype expat fontconfig pixman cairo harfbuzz fribidi
    libunibreak md4c gmp lua5.4 jansson libzip opus libsdl2 libsdl2-ttf cmocka)

# Meson uses ccache by itself, where there is one, only for a native build.
write_cross_file() {
    cat >"$cross_file" <<END
[binaries]
c = [$(command -v ccache >/dev/null && echo "'ccache', ")'$host-gcc-posix']
ar = '$host-ar'
strip = '$host-strip'
windres = '$host-windres'
pkgconfig = 'pkg-config'
exe_wrapper = 'wine'

[properties]
pkg_config_libdir = '$prefix/lib/pkgconfig'

[built-in options]
c_link_args = ['-static-libgcc']

[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
END
}

# The helpers and recipes below run in an empty folder, with the library's tree in $tree.

with_meson() {
    meson setup . "$tree" --cross-file "$cross_file" --prefix "$prefix" --libdir lib \
        --wrap-mode nodownload --auto-features disabled -Doptimization=2 -Ddebug=false "$@"
    ninja -j "$jobs" install
}

with_cmake() {
    cmake -G Ninja -S "$tree" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
        -DCMAKE_C_COMPILER="$host-gcc-posix" -DCMAKE_CXX_COMPILER="$host-g++-posix" \
        -DCMAKE_RC_COMPILER="$host-windres" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' -DCMAKE_SHARED_LINKER_FLAGS=-static-libgcc \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_FIND_ROOT_PATH="$prefix" \
        -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY -DBUILD_SHARED_LIBS=OFF "$@"
    ninja -j "$jobs" install
}

# A recipe may have to undefine _FORTIFY_SOURCE, for which this MinGW needs one more DLL.
configure_copy() {
    copy_tree .
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig ./configure --host="$host" --prefix="$prefix" \
        --enable-shared --disable-static --disable-dependency-tracking CC="$host-gcc-posix -static-libgcc" "$@"
}

compile() { "$host-gcc-posix" -O2 -w -D__USE_MINGW_ANSI_STDIO=1 -I"$prefix/include" -c "$@"; }

# describe NAME VERSION LINK_FLAGS [REQUIRED]: for pkg-config.
describe() { write_description "$1" "$2" "-I$prefix/include" "-L$prefix/lib $3" "${4:-}"; }

# install_objects NAME VERSION REQUIRED HEADER...: makes a static library of what was compiled here.
install_objects() {
    rm -f "$prefix/lib/lib$1.a"
    "$host-ar" rcs "$prefix/lib/lib$1.a" ./*.o
    describe "$1" "$2" "-l$1" "$3"
    cp "${@:4}" "$prefix/include"
}

build_zlib() {
    compile "$tree"/*.c
    "$host-gcc-posix" -shared -static-libgcc ./*.o -o "$prefix/bin/zlib1.dll" -Wl,--out-implib,"$prefix/lib/libz.dll.a"
    describe zlib 1.2 -lz
    cp "$tree"/{zlib,zconf}.h "$prefix/include"
}

build_libpng1.6() {
    with_cmake -DPNG_{SHARED,TESTS,EXECUTABLES}=OFF
    describe libpng 1.6 -lpng16 zlib
}

build_libjpeg-turbo() {
    with_cmake -DCMAKE_INSTALL_LIBDIR="$prefix/lib" -DENABLE_SHARED=OFF -DWITH_{SIMD,TURBOJPEG}=OFF
}

build_freetype() { with_meson --default-library shared -Dzlib=disabled -Dmmap=enabled; }

build_expat() {
    # Debian's patches need XML_DTD to have a value.
    cp -r "$tree/expat" copy
    sed -i 's/^#cmakedefine XML_DTD.*/#define XML_DTD 1/' copy/expat_config.h.cmake
    tree=copy with_cmake -DEXPAT_SHARED_LIBS=OFF -DEXPAT_BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}=OFF
}

build_fontconfig() { with_meson --default-library static --sysconfdir "$prefix/etc"; }

build_pixman() { with_meson --default-library shared; }

build_cairo() {
    # Windows' own back end is unused, but it brings the code that sets up cairo's locks.
    configure_copy CFLAGS='-O2 -w -Wp,-U_FORTIFY_SOURCE' CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib" \
        ax_cv_c_float_words_bigendian=no --enable-{ft,pdf,win32} \
        --disable-{fc,png,xlib,xcb,gobject,script,ps,svg,interpreter,trace,pthread,win32-font}
    make -j "$jobs" -C src install
}

build_harfbuzz() {
    # The first of these has the shaper too. Built so, they need nothing of the C++ library.
    compile -Os -Wa,-mbig-obj -fno-exceptions -fno-rtti -fno-threadsafe-statics -DHAVE_FREETYPE \
        -DHB_NO_PRAGMA_GCC_DIAGNOSTIC_ERROR -I"$prefix/include/freetype2" "$tree"/src/{harfbuzz-subset,hb-ft}.cc
    install_objects harfbuzz 6.0 freetype2 "$tree"/src/hb*.h
    describe harfbuzz-subset 6.0 '' harfbuzz
}

build_fribidi() { with_meson --default-library shared -Ddocs=false; }

build_libunibreak() {
    compile "$tree"/src/{unibreak{base,def},linebreak{,data,def},eastasianwidthdef,emojidef}.c
    install_objects libunibreak 6.1 '' "$tree"/src/{linebreak,unibreakbase}.h
}

build_md4c() {
    compile "$tree/src/md4c.c"
    install_objects md4c 0.4.8 '' "$tree/src/md4c.h"
}

build_gmp() {
    # Debian leaves out the manual, which configure expects.
    mkdir doc
    echo 'all install:' >doc/Makefile.in
    configure_copy CC_FOR_BUILD=gcc
    make -j "$jobs" install
}

build_lua5.4() {
    compile "$tree"/src/l*.c
    rm lua.o luac.o
    install_objects lua5.4 5.4 '' "$tree"/src/{lua,luaconf,lualib,lauxlib}.h
}

build_jansson() { with_cmake -DJANSSON_{EXAMPLES,BUILD_DOCS}=OFF -DJANSSON_WITHOUT_TESTS=ON; }

build_libzip() {
    with_cmake -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA}=OFF \
        -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
    describe libzip 1.7 -lzip zlib
}

build_opus() {
    configure_copy --disable-shared --enable-static --disable-{doc,extra-programs,stack-protector} \
        CFLAGS='-O2 -Wp,-U_FORTIFY_SOURCE'
    make -j "$jobs" install
}

build_libsdl2() {
    with_cmake -DSDL_SHARED=ON -DSDL_{STATIC,TEST,HAPTIC,SENSOR,JOYSTICK,HIDAPI,VULKAN,OPENGL,OPENGLES}=OFF
    # Its own description would rename our main.
    describe sdl2 2.26 -lSDL2
    sed -i "s|^Cflags:.*|&/SDL2 -DSDL_MAIN_HANDLED|" "$prefix/lib/pkgconfig/sdl2.pc"
}

build_libsdl2-ttf() {
    compile -DTTF_USE_HARFBUZZ=1 -I"$prefix"/include/{SDL2,freetype2} "$tree/SDL_ttf.c"
    install_objects SDL2_ttf 2.20 'sdl2 harfbuzz' "$tree/SDL_ttf.h"
}

build_cmocka() {
    compile -I"$tree/include" -DHAVE_{SIGNAL,INTTYPES,STRINGS,MALLOC,IO}_H "$tree/src/cmocka.c"
    install_objects cmocka 1.1 '' "$tree/include/cmocka.h"
}

# Its makers' own terms, and Debian's list of who holds what, where there is one.
licence_of() (
    cd "$sources/$1" || exit
    for file in COPYING* LICEN[CS]E* README.ijg docs/FTL.TXT debian/copyright; do
        [[ ! -f $file ]] || printf '________ %s\n\n%s\n\n' "$file" "$(<"$file")"
    done
)

pack_lgpl_sources() {
    local name
    for name in cairo fribidi gmp; do
        [[ ! -f $prefix/sources/$name.tar.gz ]] || continue
        tar -czf "$prefix/work/partial" -C "$sources" --exclude .pc --exclude cairo/test/reference "$name"
        mv "$prefix/work/partial" "$prefix/sources/$name.tar.gz"
    done
}

build_windows_libraries() {
    mkdir -p "$prefix"/{bin,sources,work}
    [[ -f $cross_file ]] || write_cross_file
    build_libraries Windows "${windows_libraries[@]}"
    pack_lgpl_sources
}
