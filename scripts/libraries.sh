# shellcheck shell=bash
# Builds a port's libraries, each once. The port sets the folder $prefix that they go into, and has a
# recipe build_NAME for each, which runs in an empty folder with the library's source in $tree.
# Source this after setup.sh and sources.sh.
# shellcheck disable=SC2154 # the port sets the prefix, and sources.sh the sources

# write_description NAME VERSION COMPILE_FLAGS LINK_FLAGS [REQUIRED]: for pkg-config.
write_description() {
    printf '%s\n' "Name: $1" "Description: $1" "Version: $2" "Requires: ${5:-}" \
        "Cflags: $3" "Libs: $4" >"$prefix/lib/pkgconfig/$1.pc"
}

# Debian has patched some inputs of automake, which equal times keep from running.
copy_tree() {
    cp -r "$tree/." "$1"
    find "$1" -type f -exec touch -d 2020-01-01 {} +
}

# A library is built again only when its recipe has changed.
is_built() { [[ -f $prefix/built/$1 && $(<"$prefix/built/$1") == "$(declare -f "build_$1")" ]]; }

build_library() (
    local name=$1 tree=$sources/$1 work=$prefix/work/$1
    rm -rf "$work"
    mkdir -p "$work"
    cd "$work" || exit
    trap 'tail -n 30 "$work.log" >&2' EXIT
    "build_$name" >"$work.log" 2>&1 </dev/null
    trap - EXIT
    declare -f "build_$name" >"$prefix/built/$name"
    rm -rf "$work" "$work.log"
)

# build_libraries PORT NAME...: by the names of Debian's source packages, each after those it needs.
build_libraries() {
    local port=$1 name
    shift
    fetch_sources "$@"
    mkdir -p "$prefix"/{built,include,lib/pkgconfig}
    for name in "$@"; do
        is_built "$name" && continue
        echo "Building $name for $port" >&2
        build_library "$name"
    done
}
