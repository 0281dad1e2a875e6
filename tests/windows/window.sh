#!/usr/bin/env bash
# The window under Wine, driven by xdotool. Its screenshots are left in .build-windows/screenshots.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
# shellcheck source=tests/support/wine.sh
source "$support/wine.sh"
# shellcheck source=tests/support/display.sh
source "$support/display.sh"

# Wine keeps the display and the scale that it started with.
restart_wine_at() {
    wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$1" /f >/dev/null 2>&1
    wineserver --kill
    wineserver --wait
}
restore_scale() { restart_wine_at 96; }
cleanups=(restore_scale "${cleanups[@]}")
restart_wine_at 96

program=$scratch/start
printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$unpacked/staircase.exe" >"$program"
chmod +x "$program"
cp "$built/tests/windows/ffmpeg.exe" "$unpacked"
aside=$(echo "$WINEPREFIX"/drive_c/users/*/AppData/Local)/Staircase
rm -rf "$aside"
mkdir -p "$built/screenshots"

keep_screenshot() { shoot "$built/screenshots/$1.png"; }
clipboard_is() { [[ $(xclip -selection clipboard -out) == "$1" ]]; }
is_aside() { grep -qs -- "$1" "$aside"/*.stair; }
nothing_is_aside() { [[ -z $(find "$aside" -name 'unsaved-*') ]]; }

type_line() {
    xdotool sleep 0.4 type --delay 60 -- "$1"
    xdotool key Return
}
find_named() { window=$(xdotool search --onlyvisible --name "$1"); }

# Keys, a field, the clipboard and the mouse.
open_window 5,3 --paused
xdotool key Right
eventually has_title '(4, 2, 2) · move 1'
xdotool key Tab sleep 0.3 key ctrl+a
type_line 3,1,4,1,6
eventually has_title '(6, 4, 3, 1, 1) · move 0'
xdotool key Right Right Right
eventually has_title '(5, 3, 3, 3, 1) · move 3'
xdotool key ctrl+c
eventually clipboard_is 5,3,3,3,1
xdotool key ctrl+l sleep 0.5
click 1380 870
eventually is_aside 'start = 3,1,4,1,6'
keep_screenshot window

# The work outlives the window.
kill -9 "$window_process"
window_ends 137
open_window 5,3 --paused
eventually find_accent 140x240+1160+100
keep_screenshot recovery
click "${found[@]}"
eventually has_title '(5, 3, 3, 3, 1) · move 3'

# The first button in the chooser's row of drives is C:.
saved=$WINEPREFIX/drive_c/talk.stair
rm -f "$saved"
xdotool key ctrl+s sleep 0.5
click 495 290
xdotool sleep 0.5
keep_screenshot chooser
type_line talk
eventually nothing_is_aside
contains "$(<"$saved")" 'range = 3..end'
equal "$(grep -c $'\r' "$saved")" 0
xdotool key F5
eventually colour_is 5,1070 10141B
xdotool key Escape
eventually colour_is 5,890 181D27
close_window

# A film, of a file with a Unicode name.
printf 'start = 5,3\npaused = yes\nsize = 320x180\nfps = 5\ntitle = Ωμέγα שלום\n' >лекция.stair
open_window лекция.stair
xdotool key ctrl+e sleep 1
keep_screenshot export
click 1100 695
xdotool sleep 0.3 key ctrl+a
type_line film.mp4
eventually test -f film.mp4
contains "$(head -n 1 film.mp4)" 'frames of   320x180'
close_window

# From Explorer there is no terminal, so a dialog gives the cause.
WINEPATH=$(on_drive "$unpacked") wine "$built/tests/windows/child.exe" detach 'staircase.exe 5,ж' &
window_process=$!
eventually find_named '^Staircase$'
xdotool sleep 0.5
keep_screenshot error
point 20 20
xdotool key Return
window_ends 2

# At 200%, a window of 900 by 500 points has twice as many pixels each way, and clicks still land.
restart_wine_at 192
open_window 5,3 --paused --window-size 900x500
contains "$(xdotool getwindowgeometry "$window")" 1800x1000
eventually colour_is 1790,700 10141B
keep_screenshot scale
click 392 964
eventually colour_is 1790,700 FBFAF7
close_window
