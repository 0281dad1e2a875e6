#!/usr/bin/env bash
# Frame times while a lecture is typed, and while it is given on one monitor of 1920×1080 or two.
# Then the time from a click to the first frame of its step, where steps are slow to build.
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
    printf '%-32s %s\n' "$1" "$(head -1 window.log)"
}

xrandr --setmonitor '*laptop' 1920/508x1080/286+0+0 screen >/dev/null
frames 'Typing, at 1600×900' typing
frames 'One monitor, clicking' clicking --present
convert -seed 1 -size 4000x3000 plasma: photo.jpg
cat >slow.stair <<'END'
format = 2
[Start]
start = 5,5,3,3,1
to = 0
[Census]
view = depths
cards = 90
to = 0
[Graph]
view = graph
cards = 100
to = 0
text = $\sum_{d\mid\gcd(k,r)}\varphi(d)\binom{k/d}{r/d}$ necklaces
[Dice]
view = table
target = squares
vary = faces=2..40
[Marks]
start = worst
cards = 5050
to = 3
speed = 10
mark = arrow card 4,3: $i+j-1=6$
mark = brace pile 2: a pile
[Photo]
view = text
text = A photograph
image = photo.jpg
[Radial]
view = graph
cards = 80
to = 0
graph-layout = radial
END

# press KEY COUNT SECONDS
press() { for ((i = 0; i < $2; i++)); do xdotool key "$1" sleep "$3"; done; }
forward() { press Right 6 2.5; }
backward() {
    xdotool key 7 Return sleep 4 key F3 F3 sleep 0.5
    press Left 6 2.5
}
quickly() {
    sleep 5
    press Right 12 0.5
    sleep 2
}

jumping() { xdotool key 7 Return sleep 2; }

# clicks NAME ACTION
clicks() {
    open_window slow.stair --present --frame-times
    xdotool sleep 2.5 key F3 F3
    "$2"
    close_window
    printf '%-32s %s; %s\n' "$1" "$(tail -1 window.log)" "$(head -1 window.log)"
}

clicks 'Forward, with pauses' forward
clicks 'Back, after a jump' backward
clicks 'Forward quickly' quickly
clicks 'A jump to a far scene' jumping

xrandr --setmonitor projector 1920/508x1080/286+1920+0 none >/dev/null
for action in clicking drawing lighting; do
    frames "Two monitors, $action" "$action" --present --display 2
done
