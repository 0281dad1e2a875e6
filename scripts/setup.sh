# shellcheck shell=bash
# What the other scripts share: the lists of packages, installing them, and building.
# This and scripts/run must work with macOS's bash 3.2 and its BSD tools.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034 # the scripts that source this file use them
{
    packages_to_run=(gcc libc6-dev meson ninja-build pkg-config libsdl2-dev libsdl2-ttf-dev
        libx11-dev libxrandr-dev libcairo2-dev libharfbuzz-dev libfreetype-dev libfontconfig-dev libgmp-dev
        libmd4c-dev libfribidi-dev libunibreak-dev libzip-dev liblua5.4-dev
        libjansson-dev libopus-dev libpng-dev libjpeg-dev zlib1g-dev ffmpeg)
    packages_to_test=("${packages_to_run[@]}" libcmocka-dev xvfb xdotool xclip x11-xkb-utils x11-utils x11-xserver-utils jq
        imagemagick poppler-utils librsvg2-bin libxml2-utils graphviz python3-networkx
        groff-base time unzip)
    packages_to_check_ports=("${packages_to_run[@]}" libcmocka-dev jq clang clang-tools lld emscripten
        gcc-mingw-w64-x86-64-posix librsvg2-bin icoutils)
    packages_to_check=("${packages_to_test[@]}" clang-format clang-tidy shellcheck git chromium eslint
        black flake8 mypy)
}

# Homebrew's names for packages_to_run. macOS has zlib and iconv, and Homebrew brings the compiler.
formulae_to_run=(meson ninja pkgconf sdl2 sdl2_ttf cairo harfbuzz freetype fontconfig gmp md4c fribidi
    libunibreak libzip lua@5.4 jansson opus libpng jpeg-turbo ffmpeg)

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

# Without apt there is no telling packages by name, so ask for the tools and libraries themselves.
check_other_system() {
    command -v meson >/dev/null && command -v cc >/dev/null &&
        pkg-config --exists sdl2 SDL2_ttf cairo harfbuzz freetype2 fontconfig gmp jansson libpng libjpeg zlib \
            md4c fribidi libunibreak libzip opus \
            2>/dev/null &&
        { pkg-config --exists lua5.4 || pkg-config --exists lua-5.4 || pkg-config --exists lua; } && return
    echo "This is not Debian or Ubuntu. Install what your system calls these, and run this again:" >&2
    printf '  %s\n' "$@" >&2
    exit 1
}

# Installs the formulae that are missing, and lets pkg-config find them.
use_homebrew() {
    local prefix missing=() formula
    if ! command -v brew >/dev/null; then
        echo "On macOS this needs Homebrew. Install it from https://brew.sh, and run this again." >&2
        exit 1
    fi
    prefix=$(brew --prefix)
    for formula in "${formulae_to_run[@]}"; do
        [[ -d $prefix/opt/$formula ]] || missing+=("$formula")
        # Homebrew keeps some, such as this Lua, out of the folders that pkg-config searches.
        export PKG_CONFIG_PATH=${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$prefix/opt/$formula/lib/pkgconfig
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    brew install "${missing[@]}" >&2 </dev/null
}

# install_packages PACKAGE...: installs those that are missing, and says so. On macOS it installs
# only what the program needs.
install_packages() {
    if [[ $(uname -s) == Darwin ]]; then
        use_homebrew
        return
    fi
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        check_other_system "$@"
        return
    fi
    local missing=() as_root=() package
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source of packages need not stop the others from serving.
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# configure FOLDER OPTION...: once; after that Ninja keeps the configuration up to date.
configure() {
    local folder=$root/$1 log
    shift
    [[ -f $folder/build.ninja ]] && return
    if ! log=$(meson setup "$folder" "$root" "$@" 2>&1); then
        echo "$log" >&2
        exit 1
    fi
}

# build FOLDER TARGET...: silent when there is nothing to do. Standard output is left to the program.
build() {
    local folder=$root/$1
    shift
    [[ $(ninja -C "$folder" -n "$@" 2>&1) == *"no work to do"* ]] || ninja -C "$folder" "$@" >&2 </dev/null
}
