#!/usr/bin/env bash
# The subcommands in a terminal: arguments, paths, pipes, statuses, the console and Ctrl-C.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
# shellcheck source=tests/support/wine.sh
source "$support/wine.sh"

# Arguments and paths are Unicode, and what is written has no CR.
mkdir 'мои лекции'
printf 'start = 5,3\r\ntitle = Ωμέγα\r\n' >'мои лекции/講義.stair'
staircase export 'мои лекции\講義.stair' --caption 'λ ⊢ 8 "é"' -o "$(on_drive "$PWD/мои лекции/🂡.svg")" >/dev/null
native export 'мои лекции/講義.stair' --caption 'λ ⊢ 8 "é"' -o native.svg >/dev/null
cmp 'мои лекции/🂡.svg' native.svg
refuses 'нет.stair cannot be read: no such file' export нет.stair -o a.png
equal "$(grep -c $'\r' .errors)" 0
exits 1 'cannot write Q:\talks\a.png: its folder does not exist' export 5,3 -o 'Q:\talks\a.png'

expected=$(native orbit 5,3)
equal "$(printf '5,3\r\n\032' | staircase orbit -)" "$expected"
equal "$(printf '5,3' | iconv -t UTF-16 | staircase orbit -)" "$expected"
# Programs that ask for "staircase" get the windowed one.
equal "$(wine "$unpacked/staircase.exe" orbit 5,3)" "$expected"

# cmd finds staircase.com, waits for it, and sees its status.
export WINEPATH
WINEPATH=$(on_drive "$unpacked")
printf '%s\r\n' '@echo off' 'staircase orbit 5,3 >first.txt' 'echo %errorlevel%' 'staircase orbit 5,x 2>second.txt' \
    'echo %errorlevel%' 'echo 5,3| staircase orbit - >third.txt' >commands.bat
equal "$(wine cmd /c commands.bat | tr -d '\r' | xargs)" '0 2'
equal "$(<first.txt)" "$expected"
contains "$(<second.txt)" '“x”'
equal "$(<third.txt)" "$expected"

# in_console COMMAND: what a console shows, as Wine draws it on a terminal.
in_console() {
    script --quiet --return --command "stty cols 200 rows 50; exec wine $1" /dev/null | sed 's/\x1b\[[?0-9]*[A-Za-z]//g'
}
contains "$(in_console 'staircase.com orbit 5,ж' </dev/null)" '“ж”'
contains "$(in_console 'cmd /c staircase.exe orbit 5,ж' </dev/null)" '“ж”'

# Ctrl-C cancels a film, ends its encoder and leaves the earlier file.
cp "$built/tests/windows/ffmpeg.exe" "$unpacked"
echo earlier >film.mp4
press_control_c_once_encoding() {
    for _ in {1..1200}; do
        [[ -z $(find . -name '*.part' -size +0) ]] || break
        sleep 0.05
    done
    printf '\003'
}
status=0
press_control_c_once_encoding | STAND_IN=stall in_console 'staircase.com export --size 640x360 -o film.mp4' >shown || status=$?
equal "$status" 1
contains "$(<shown)" cancelled
equal "$(<film.mp4)" earlier
nothing_is_left_over
