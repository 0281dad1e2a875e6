# shellcheck shell=bash
# For tests of the real program. A test gets the program as its first argument, sources this file,
# and runs in an empty folder of its own.
set -euo pipefail

# No test uses the display of the person who runs it.
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

program=$(realpath "$1")
# shellcheck disable=SC2034 # for tests that source more from here
support=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
scratch=$(mktemp -d)
cleanups=()
finish() {
    for cleanup in "${cleanups[@]}"; do "$cleanup"; done
    rm -rf "$scratch"
}
trap finish EXIT
cd "$scratch"
export XDG_CACHE_HOME=$scratch/.cache

staircase() { "$program" "$@"; }

# As in thinning.h.
tests_are_thinned() { [[ ${THIN_TESTS-} == 1 ]]; }

fail() {
    printf 'FAILED: %s\n' "$*" >&2
    exit 1
}

# equal FOUND EXPECTED
equal() { [[ $1 == "$2" ]] || fail "found '$1', expected '$2' (line ${BASH_LINENO[0]})"; }

# contains TEXT PART
contains() { [[ $1 == *"$2"* ]] || fail "'$1' does not contain '$2' (line ${BASH_LINENO[0]})"; }

# exits STATUS CAUSE ARGUMENT...: the program ends so, names the cause and prints no result.
exits() {
    local expected=$1 cause=$2 status=0
    shift 2
    staircase "$@" >.output 2>.errors || status=$?
    [[ $status == "$expected" ]] || fail "staircase $* ended with $status: $(cat .errors)"
    [[ ! -s .output ]] || fail "staircase $* printed a result"
    contains "$(cat .errors)" "$cause"
}

# refuses CAUSE ARGUMENT...
refuses() { exits 2 "$@"; }
