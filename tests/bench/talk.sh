#!/usr/bin/env bash
# Frame times while a lecture is typed, and while it is given on one monitor of 1920×1080 or two.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
screen_size=3840x1080
# shellcheck source=tests/support/display.sh
source "$support/display.sh"

typing() {
    click 500 200
    xdotool type --delay 30 " Now let us type a sentence with \$\\sum_k k^2\$ in it, and a few more words."
}

clicking() { xdotool key Right sleep 1.2 key Right sleep 2; }

# drag_with KEY
drag_with() {
    local steps=()
    for _ in {1..180}; do steps+=(mousemove_relative 3 1 sleep 0.016); done
    xdotool mousemove 200 300 key "$1" mousedown 1 "${steps[@]}" mouseup 1
}
drawing() { drag_with p; }
lighting() { drag_with s; }

# frames NAME ACTION ARGUMENT...
frames() {
    cp "$support/../../screenshots/slide.stair" .
    open_window slide.stair --frame-times "${@:3}"
    xdotool mousemove --window "$window" 900 20 sleep 1.5 key F3 F3
    "$2"
    xdotool key ctrl+s sleep 0.3
    close_window
    printf '%-32s %s\n' "$1" "$(<window.log)"
}

xrandr --setmonitor '*laptop' 1920/508x1080/286+0+0 screen >/dev/null
frames 'Typing, at 1600×900' typing
frames 'One monitor, clicking' clicking --present
xrandr --setmonitor projector 1920/508x1080/286+1920+0 none >/dev/null
for action in clicking drawing lighting; do
    frames "Two monitors, $action" "$action" --present --display 2
done
