#!/usr/bin/env bash
# A talk on two monitors, by the arrow keys alone, while monitors and windows come and go.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
screen_size=2304x768
# shellcheck source=tests/support/display.sh
source "$support/display.sh"

cat >talk.stair <<'END'
format = 2
[One]
start = 6,4,3,1,1
--
to = 1
--
to = 2
[Two]
start = 3
END

has_no_speaker() { ! find_speaker; }
# lies_at WINDOW X,Y WxH
lies_at() { [[ $(xdotool getwindowgeometry "$1") == *"Position: $2 "*"Geometry: $3" ]]; }
plug_in_projector() { xrandr --setmonitor projector 1024/270x768/203+1280+0 none >/dev/null; }
assert_both_placed() {
    eventually find_speaker
    eventually lies_at "$window" 1280,0 1024x768
    eventually lies_at "$speaker" 0,0 1280x768
}

xrandr --setmonitor '*laptop' 1280/338x768/203+0+0 screen >/dev/null
plug_in_projector
open_window talk.stair --window-size 1000x640
xdotool windowmove --sync "$window" 20 20
point 500 20
xdotool key F5
assert_both_placed

xdotool mousemove 600 20 key Right
eventually has_title '(5, 5, 3, 2) · move 1'
xdotool key d
eventually lies_at "$window" 0,0 1280x768
eventually lies_at "$speaker" 1280,0 1024x768
xdotool key d
assert_both_placed
xdotool key b
eventually colour_is 5,5 000000
xdotool key b

xrandr --delmonitor projector
eventually lies_at "$window" 20,20 1000x640
xdotool mousemove 600 300 key Left
eventually has_title '(6, 4, 3, 1, 1) · move 0'
plug_in_projector
assert_both_placed

xdotool key F6
eventually has_no_speaker
point 500 20
xdotool key ctrl+Right
eventually has_title '(3) · move 0'
lies_at "$window" 1280,0 1024x768 || fail 'closing one window ended the talk'
close_window

open_window talk.stair --present --display 1
eventually find_speaker
eventually lies_at "$speaker" 1280,0 1024x768
xdotool mousemove 600 20
close_window
