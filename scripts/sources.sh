# shellcheck shell=bash
# The sources of the libraries that a port builds for itself. They are Debian's, from the mirror that
# the system uses, and apt checks them against Debian's signatures. The system's lists are left alone.
# Source this after setup.sh.

# shellcheck disable=SC2154 # setup.sh sets the root
sources=$root/.build-sources

# Debian 12 has a libunibreak of 2013, whose source not every mirror keeps.
release_of() { [[ $1 == libunibreak ]] && echo trixie || echo bookworm; }

# Debian changes only how these are packaged, so their makers' archives are enough.
is_unpatched() { [[ $1 == pixman || $1 == md4c ]]; }

apt_of_sources() {
    apt-get -qq -o Dir::Etc::SourceParts=/dev/null -o Dir::Etc::SourceList="$sources/apt/sources.list" \
        -o Dir::State::Lists="$sources/apt/lists" -o Dir::Cache="$sources/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
    local mirror release
    # shellcheck disable=SC2016 # apt fills it in
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Codename: bookworm' | sed -n 1p)
    if [[ -z $mirror ]]; then
        echo "This needs Debian 12 (bookworm), with its lists fetched by apt-get update." >&2
        exit 1
    fi
    mkdir -p "$sources/apt/lists/partial"
    for release in bookworm trixie; do
        echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $release main"
    done >"$sources/apt/sources.list"
    apt_of_sources update >&2
}

fetch_source() (
    local name=$1 wanted address file sum
    wanted=(source --only-source "$name/$(release_of "$name")")
    rm -rf "$sources/archives/$name" "$sources/$name.partial"
    mkdir -p "$sources/archives/$name"
    cd "$sources/archives/$name" || exit
    if is_unpatched "$name"; then
        read -r address file _ sum < <(apt_of_sources --print-uris "${wanted[@]}" | grep '\.orig\.tar')
        /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" download-file "${address//\'/}" "$file" "$sum" >&2
        mkdir "$sources/$name.partial"
        tar -xf "$file" -C "$sources/$name.partial" --strip-components 1
    else
        apt_of_sources --download-only "${wanted[@]}" >/dev/null
        # apt has checked them. dpkg-source would ask for each uploader's own key.
        dpkg-source -q --no-check --no-copy -x ./*.dsc "$sources/$name.partial" >&2
    fi
    mv "$sources/$name.partial" "$sources/$name"
)

# fetch_sources PACKAGE...: leaves each that is missing unpacked in $sources/PACKAGE, and as it came
# in $sources/archives/PACKAGE. The ports share them, so build in another folder.
fetch_sources() {
    local missing=() name
    for name in "$@"; do
        [[ -d $sources/$name ]] || missing+=("$name")
    done
    ((${#missing[@]})) || return 0
    install_packages dpkg-dev debian-archive-keyring
    echo "Fetching the sources of: ${missing[*]}" >&2
    list_sources
    for name in "${missing[@]}"; do
        fetch_source "$name"
    done
}
