#!/usr/bin/env bash
# The window presents only what changes, and yet the display always has the whole picture. The
# second argument is the display's depth: at 24 bits pixels go through the window's own surface, and
# at 16 through a renderer and a texture, as with a GPU.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
screen_size=1280x800 screen_depth=$2
# shellcheck source=tests/support/display.sh
source "$support/display.sh"

picture() { shoot rgb:- | cksum; }
shows() { [[ $(picture) == "$1" ]]; }
has_changed() { ! shows "$1"; }
is_still() {
    still=$(picture)
    sleep 0.2
    shows "$still"
}
# blue_is X,Y LEAST MOST
blue_is() { [[ $(shoot png:- | convert - -format "%[fx:p{$1}.b > $2 && p{$1}.b <= $3]" info:) == 1 ]]; }
is_dark_at() { blue_is "$1" 0.05 0.2; }
is_light_at() { blue_is "$1" 0.8 1; }
has_width() { [[ $(xdotool getwindowgeometry "$window") == *"Geometry: $1x"* ]]; }

# there_and_back KEY KEY: the first changes the picture, and the second leaves no trace of that.
there_and_back() {
    xdotool key "$1"
    eventually has_changed "$opening"
    xdotool key "$2"
    eventually shows "$opening"
}

uncover() {
    xev -geometry 300x200+500+300 >/dev/null &
    local cover=$!
    eventually xdotool search --onlyvisible --name '^Event Tester$' >/dev/null
    kill "$cover"
    wait "$cover" || true
}

open_window 5,3,1 --paused --window-size 1000x640
point 990 630
eventually is_dark_at 990,320
# The first change of theme lights the button for undo.
xdotool key t
eventually is_light_at 990,320
xdotool key t
eventually is_dark_at 990,320
eventually is_still
opening=$still

there_and_back t t
there_and_back F1 Escape
there_and_back End Home
uncover
eventually shows "$opening"
xdotool windowunmap --sync "$window" windowmap --sync "$window" windowfocus "$window"
point 990 630
eventually shows "$opening"
xdotool windowsize "$window" 1100 700 windowsize "$window" 1000 640
eventually shows "$opening"

xdotool key F5
eventually has_width 1280
eventually is_dark_at 1275,795
xdotool key Escape
eventually has_width 1000
point 990 630
eventually shows "$opening"
close_window
