#!/usr/bin/env bash
# Results and pictures are those of the native program.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
# shellcheck source=tests/support/wine.sh
source "$support/wine.sh"

top=$support/../..
cp "$built/tests/windows/ffmpeg.exe" "$unpacked"

# agree ARGUMENT...: both end with the same status, and print the same bytes.
agree() {
    local ours=0 theirs=0
    staircase "$@" >ours 2>/dev/null </dev/null || ours=$?
    native "$@" >theirs 2>/dev/null </dev/null || theirs=$?
    [[ $ours == "$theirs" ]] || fail "staircase $* ended with $ours, not $theirs"
    cmp -s ours theirs || fail "staircase $* printed: $(diff ours theirs | head -c 1000)"
}

while read -r command; do
    eval "agree $command"
done < <(sed -n 's/^run //p' "$top/tests/app/released-commands.txt")
# These have numbers of more than 32 bits.
staircase export --view dice --die 30d6 --seed 5000000000 -o ours.csv >/dev/null
native export --view dice --die 30d6 --seed 5000000000 -o theirs.csv >/dev/null
cmp ours.csv theirs.csv
agree orbit --cards 100000 --seed 5000000000 --summary --json
agree orbit --rule popov --cards 200 --moves 500 --json
agree census 40 --json

WINEPATH=$unpacked wine "$built/tests/pictures_digest.exe" "$top" | tr -d '\r' >digests
diff "$top/tests/pictures/baseline.txt" digests >changed || fail "$(cut -c 1-100 changed)"

for scene in slide cycles graph depths dice games tricks guess rule-own; do
    staircase export "$top/screenshots/$scene.stair" --size 960x540 -o "$scene.png" >/dev/null 2>&1
    native export "$top/screenshots/$scene.stair" --size 960x540 -o "native-$scene.png" >/dev/null 2>&1
    look_alike "$scene.png" "native-$scene.png"
done
for format in svg tex pdf; do
    staircase export "$top/screenshots/slide.stair" -o "slide.$format" >/dev/null
    native export "$top/screenshots/slide.stair" -o "native.$format" >/dev/null
done
cmp slide.svg native.svg
cmp slide.tex native.tex
pdftoppm -r 50 -png -singlefile slide.pdf ours
pdftoppm -r 50 -png -singlefile native.pdf theirs
look_alike ours.png theirs.png
