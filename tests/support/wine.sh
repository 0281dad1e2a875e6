# shellcheck shell=bash
# For tests of the Windows zip, which `scripts/windows --test` runs. Their arguments are the native
# program and the Windows build folder. `staircase` is then the zip's staircase.com, unpacked in a
# folder with an awkward name, and with no other DLLs within reach. Source shell.sh first.
# shellcheck disable=SC2154 # shell.sh sets program and scratch

native=$program
built=$2
unpacked="$scratch/мои 程序/Staircase"
unzip -q "$built"/*.zip -d "$(dirname "$unpacked")"
unset WINEPATH
mkdir "$scratch/work"
cd "$scratch/work" || exit

staircase() { wine "$unpacked/staircase.com" "$@"; }
native() { "$native" "$@"; }
# The name that Windows has for a path.
on_drive() { echo "Z:${1//\//\\}"; }
nothing_is_left_over() { equal "$(find . -name '*.part')" ''; }

# look_alike FIRST SECOND: no channel of any pixel differs by more than 2 in 255.
look_alike() {
    local differing
    differing=$(compare -metric AE -fuzz 0.8% "$1" "$2" null: 2>&1) || fail "$1 and $2 differ in $differing pixels"
}
