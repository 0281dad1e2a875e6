# shellcheck shell=bash
# The libraries of the web viewer, compiled to WebAssembly. Source this after libraries.sh.
# shellcheck disable=SC2154 # the scripts before it set the root and the tree

prefix=$root/.build-web-libraries
# By the names of Debian's source packages.
web_libraries=(gmp lua5.4 harfbuzz freetype fribidi libunibreak md4c)

# describe NAME VERSION: for pkg-config. The library is libNAME.a, with its headers in include/NAME.
describe() { write_description "$1" "$2" "-I\${pcfiledir}/../../include/$1" "\${pcfiledir}/../lib$1.a"; }

# install_library NAME VERSION HEADER...: of the objects in the current folder.
install_library() {
    mkdir -p "$prefix/include/$1"
    emar rcs "$prefix/lib/lib$1.a" ./*.o
    cp -r "${@:3}" "$prefix/include/$1"
    describe "$1" "$2"
}

build_gmp() {
    # Debian leaves out the manual, which configure expects.
    mkdir -p source/doc
    echo 'all install:' >source/doc/Makefile.in
    copy_tree source
    source/configure --host=none --disable-assembly --disable-shared --disable-dependency-tracking \
        CC=emcc AR=emar RANLIB=emranlib NM=llvm-nm-14 CC_FOR_BUILD=gcc CFLAGS=-O2
    # For each of 500 small files, emcc would take longer to start than the compiler to finish.
    make -j "$(nproc)" CC="clang-14 $(emcc --cflags)"
    mkdir -p "$prefix/include/gmp"
    cp .libs/libgmp.a "$prefix/lib"
    cp gmp.h "$prefix/include/gmp"
    describe gmp 6
}

build_lua5.4() {
    local source=$tree/src
    # It only says where Debian keeps Lua's modules, and a script can load none.
    touch lua5.4-deb-multiarch.h
    emcc -O2 -I. -c "$source"/l{api,auxlib,baselib,code,ctype,debug,do,dump,func,gc,lex,mathlib,mem}.c \
        "$source"/l{object,opcodes,parser,state,string,strlib,table,tablib,tm,undump,vm,zio}.c
    install_library lua5.4 5.4 "$source"/{lua,luaconf,lualib,lauxlib}.h lua5.4-deb-multiarch.h
}

# All that decides where a glyph goes is kept, so that text is set as the program sets it.
build_harfbuzz() {
    em++ -Oz -w -fno-exceptions -fno-rtti -fno-threadsafe-statics -DNDEBUG \
        -DHB_NO_{PRAGMA_GCC_DIAGNOSTIC_ERROR,MT,AAT,VAR,COLOR,BITMAP,DRAW,META,NAME,STYLE,ATEXIT} \
        -DHB_NO_{GETENV,OPEN,MMAP,SETLOCALE,BUFFER_MESSAGE,BUFFER_SERIALIZE,BUFFER_VERIFY} \
        -c "$tree/src/harfbuzz.cc"
    install_library harfbuzz 6 "$tree"/src/*.h
}

# It only reads outlines, of PostScript and TrueType fonts. The browser paints them.
build_freetype() {
    printf 'FT_USE_MODULE(%s)\n' 'FT_Driver_ClassRec, '{tt,cff}_driver_class \
        'FT_Module_Class, '{psaux,psnames,sfnt}_module_class >modules.h
    grep -vE 'define (FT_CONFIG_OPTION_(USE_|ADOBE_GLYPH|MAC_|SVG)|TT_CONFIG_OPTION_(BYTECODE|SUBPIXEL|EMBEDDED|COLOR|BDF))' \
        "$tree/include/freetype/config/ftoption.h" >options.h
    emcc -Oz -w -I. -I"$tree/include" -DFT2_BUILD_LIBRARY \
        '-DFT_CONFIG_MODULES_H="modules.h"' '-DFT_CONFIG_OPTIONS_H="options.h"' \
        -c "$tree"/src/{base/ft{base,init,system,debug,mm,bitmap},truetype/truetype,cff/cff}.c \
        "$tree"/src/{sfnt/sfnt,psaux/psaux,psnames/psnames}.c
    install_library freetype2 2 "$tree"/include/*
}

build_fribidi() {
    local source=$tree/lib
    sed -E 's/@SIZEOF_INT@/4/; s/@FRIBIDI_MSVC_BUILD_PLACEHOLDER@//; s/@[A-Z_]+@/1/' \
        "$source/fribidi-config.h.in" >fribidi-config.h
    emcc -Oz -w -I. -I"$source" -DHAVE_{STDLIB_H,STRING_H,STRINGIZE} \
        -c "$source"/fribidi{,-arabic,-bidi,-bidi-types,-brackets,-joining,-joining-types,-mirroring,-run,-shape}.c
    install_library fribidi 1 "$source"/fribidi*.h fribidi-config.h
}

build_libunibreak() {
    local source=$tree/src
    emcc -Oz -c "$source"/{linebreak,linebreakdata,linebreakdef,eastasianwidthdef,emojidef,unibreakbase,unibreakdef}.c
    install_library libunibreak 6 "$source"/{linebreak,unibreakbase}.h
}

build_md4c() {
    emcc -Oz -c "$tree/src/md4c.c"
    install_library md4c 0.4 "$tree/src/md4c.h"
}

build_web_libraries() { build_libraries WebAssembly "${web_libraries[@]}"; }
