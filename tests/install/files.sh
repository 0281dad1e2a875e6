#!/usr/bin/env bash
# usage: files.sh PROGRAM DESCRIBE BUILD_FOLDER
# What `meson install` gives, and that the generated docs are what the tables say today.
describe=$(realpath "$2") build=$(realpath "$3") top=$(realpath "$(dirname "$0")/../..")
# shellcheck source=tests/support/shell.sh
source "$top/tests/support/shell.sh"

"$describe" glossary | diff "$top/docs/reference/glossary.md" - ||
    fail 'docs/reference/glossary.md is out of date: run scripts/update-docs'
"$describe" reference | diff "$top/docs/reference/options.md" - ||
    fail 'docs/reference/options.md is out of date: run scripts/update-docs'

meson install -C "$build" --no-rebuild --quiet --destdir "$PWD/tree"
installed() { find "$PWD/tree" -type f -path "*/$1" | grep . || fail "$1 was not installed"; }

equal "$("$(installed bin/staircase)" --version)" "$(staircase --version)"
contains "$(cat "$(installed fonts/OFL.txt)")" 'SIL OPEN FONT LICENSE'
# The manual finds its pictures.
cmp "$(dirname "$(installed docs/first-lecture.md)")/../screenshots/editor.png" "$top/screenshots/editor.png"
rsvg-convert "$(installed apps/staircase.svg)" -o icon.png
type=$(xmllint --xpath 'string(//*[*/@pattern="*.stair"]/@type)' "$(installed packages/staircase.xml)")
contains "$(cat "$(installed applications/staircase.desktop)")" "MimeType=$type;"

manual=$(groff -man -Tutf8 -P-cbou -ww "$(installed man1/staircase.1)" 2>warnings)
equal "$(cat warnings)" ''
for flag in $({ staircase --help && staircase export --help; } | grep -oE '^  --[a-z-]+'); do
    contains "$manual" "$flag"
done
contains "$manual" PageDown

# shellcheck source=app/install/completion.bash
source "$(installed completions/staircase)"
offers() {
    COMP_WORDS=(staircase "$@") COMP_CWORD=$#
    _staircase
    echo "${COMPREPLY[*]}"
}
touch talk.stair talk.mp4
equal "$(offers cen)" census
equal "$(offers tal)" talk.stair
equal "$(offers orbit ta)" ''
equal "$(offers export -o talk.m)" talk.mp4
equal "$(offers --theme '')" 'dark light print'
equal "$(offers export --layout = cr)" cradle
equal "$(offers trick gil)" gilbreath
equal "$(offers trick --pack)" '--packet --packet-size'
equal "$(offers orbit --pack)" ''
equal "$(offers orbit --js)" --json
equal "$(offers --why --no-wh)" --no-why
equal "$(offers --title '')" ''
