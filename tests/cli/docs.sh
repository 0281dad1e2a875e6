#!/usr/bin/env bash
# Runs every line that calls `staircase` or `scripts/run` in a code block of README.md and docs/.
# To be quick and to need no display:
# - a command that would open the window exports a small still of the same scene instead;
# - a film is tiny, and a few frames long;
# - a line with the comment "# takes …" is stopped after a second, and must not fail before that.
# A scene file that a line names, and that is not in the repository, holds two short scenes.
top=$(realpath "$(dirname "$0")/../..")
# shellcheck source=tests/support/shell.sh
source "$top/tests/support/shell.sh"

# The other tests of this folder run the same commands.
! tests_are_thinned || exit 77

subcommands=" $("$program" --help | sed -n '/^Commands/,/^$/s/^  \([a-z]\+\).*/\1/p' | xargs) "
contains "$subcommands" ' export '
limit=0

as_export() {
    arguments=(export)
    while (($#)); do
        case $1 in
        --present | --frame-times) ;;
        --window-size | --ui-scale) shift ;;
        *) arguments+=("$1") ;;
        esac
        shift
    done
    arguments+=(--size 320x180)
    if [[ " ${arguments[*]}" =~ \.stair|\ --lecture ]]; then arguments+=(--scene 1); fi
    arguments+=(-o window.png)
}

staircase() {
    local arguments=("$@") status=0
    [[ $subcommands == *" ${1-} "* || ${1-} == --help || ${1-} == --version ]] || as_export "$@"
    if [[ ${arguments[0]} == export && "${arguments[*]} " =~ \.(mp4|webm|mov|gif|pptx)\  ]]; then
        arguments+=(--size 160x90 --fps 2 --duration 1 --quality draft)
    fi
    timeout "$limit" "$program" "${arguments[@]}" || status=$?
    ((status == 0 || status == 124))
}

ln -s "$top/screenshots" "$top/app" .
cp "$top/tests/app/format-1.stairrec" talk.stairrec
cp "$top/docs/first.stair" .
count=0 fence='```'
while IFS= read -r line; do
    for file in $(grep -oE '[[:alnum:]_./-]+\.stair' <<<"$line" || true); do
        [[ -e $file ]] || printf '[One]\nstart = 5,3\n[Two]\nstart = 3,1\n' >"$file"
    done
    limit=0
    [[ $line != *'# takes'* ]] || limit=1
    (eval "${line//scripts\/run/staircase}") >output 2>&1 </dev/null || fail "$line: $(tail -3 output)"
    count=$((count + 1))
done < <(find "$top/docs" "$top/README.md" -name '*.md' -exec sed -n "/^$fence/,/^$fence/p" {} + |
    sed -e ':join' -e '/\\$/{N; s/\\\n//; b join' -e '}' -e 's/^\$ //' |
    grep -E '(^|[|&] )(staircase|scripts/run)( |$)')
((count >= 20)) || fail "only $count commands were found"
