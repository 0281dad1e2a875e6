#!/usr/bin/env bash
# Films, narration and clips, through the stand-in for ffmpeg. The native program is given the same
# stand-in, so the two must make the same files.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
# shellcheck source=tests/support/wine.sh
source "$support/wine.sh"

stand_in=$built/tests/windows/ffmpeg.exe
PATH=$(dirname "$native")/../tests/windows:$PATH

cp "$stand_in" .
WINEPATH=. exits 1 'winget install' export 5,3 -o film.mp4
rm ffmpeg.exe

mkdir 'на пути'
cp "$stand_in" 'на пути'
WINEPATH=$(on_drive "$PWD/на пути") staircase export 5,3 --size 320x180 --fps 5 -o film.mp4 >/dev/null
contains "$(head -n 1 film.mp4)" 'frames of   320x180'

# same_film NAME ARGUMENT...
same_film() {
    staircase export "${@:2}" -o "мой фильм & 100%\\$1" >/dev/null
    native export "${@:2}" -o "$1" >/dev/null
    cmp "мой фильм & 100%/$1" "$1"
}

mkdir 'мой фильм & 100%'
cp "$stand_in" "$unpacked"
# Each of these frames is larger than the pipe.
same_film large.mp4 5,3 --size 1920x1080 --fps 2 --duration 2
same_film small.gif 5,3 --size 320x180 --fps 5
same_film clear.webm 5,3 --size 320x180 --fps 5 --transparent

{
    printf 'RIFF%40s' ''
    seq 33851
} >голос.wav
printf '%s\n' 'format = 2' '[One]' 'start = 5,3' -- 'to = 1' 'sound = голос.wav' '[Two]' 'start = 3,1' >talk.stair
same_film talk.mp4 talk.stair --size 320x180 --fps 5
grep -qax 12345 talk.mp4 || fail 'the narration was not sent'
grep -qa 'title=Two' talk.mp4 || fail 'the chapters were not sent'

STAND_IN=fail staircase export talk.stair --size 320x180 --fps 5 -o cached.mp4 >/dev/null
cmp cached.mp4 talk.mp4
STAND_IN=fail exits 1 'told to fail' export talk.stair --size 320x180 --fps 5 --no-cache -o cached.mp4

staircase export talk.stair --size 320x180 --fps 5 -o talk.pptx >/dev/null
unzip -tq talk.pptx >/dev/null
contains "$(unzip -p talk.pptx '*.mp4' | grep -ao '[0-9] frames of.\{10\}')" 320x180

cp film.mp4 earlier.mp4
STAND_IN=fail exits 1 'ffmpeg could not write the film: the stand-in was told to fail' export 5,3 --size 640x360 -o film.mp4
cmp film.mp4 earlier.mp4
nothing_is_left_over
