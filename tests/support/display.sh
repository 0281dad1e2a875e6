# shellcheck shell=bash
# A display of its own for a test of the real window. Source shell.sh first.
# shellcheck disable=SC2154 # shell.sh sets program and scratch

export XDG_STATE_HOME=$scratch/state LC_ALL=C.UTF-8 XMODIFIERS=@im=none
unset GDK_SCALE
# The X libraries keep what they allocate until the end; tests without a display look for leaks.
export ASAN_OPTIONS=detect_leaks=0

# eventually COMMAND...: tries for up to half a minute.
eventually() {
    for _ in {1..600}; do
        "$@" 2>/dev/null && return
        sleep 0.05
    done
    fail "never happened: $* (the title is '$(title)')"
}

close_display() {
    [[ -z ${window_process-} ]] || kill "$window_process" 2>/dev/null || true
    kill "$display_process" 2>/dev/null || true
    wait
}

Xvfb -displayfd 3 -screen 0 "${screen_size:-1920x1080}x${screen_depth:-24}" -dpi 96 -nolisten tcp -noreset 3>display 2>/dev/null &
display_process=$!
cleanups+=(close_display)
eventually test -s display
DISPLAY=:$(<display)
export DISPLAY

title() { xdotool getwindowname "${window-}" 2>/dev/null; }
has_title() { [[ $(title) == "$1"* ]]; }
find_window() { window=$(xdotool search --all --onlyvisible --pid "$window_process" --name '^([^S]|S[^p]).* Staircase$'); }
# shellcheck disable=SC2034 # the scripts that source this file use it
find_speaker() { speaker=$(xdotool search --all --onlyvisible --pid "$window_process" --name '^Speaker'); }

# With no window manager the keyboard goes to the window under the pointer.
open_window() {
    "$program" --window-size 1600x900 "$@" >window.log 2>window.errors </dev/null &
    window_process=$!
    eventually find_window
    point 900 20
}

# window_ends STATUS
window_ends() {
    local status=0
    wait "$window_process" 2>/dev/null || status=$?
    window_process=
    ((status == $1)) || fail "the window ended with status $status, not $1: $(<window.errors)"
}

close_window() {
    xdotool key ctrl+q
    window_ends 0
}

# Coordinates are the window's own.
point() { xdotool mousemove --window "$window" "$1" "$2"; }
click() {
    point "$1" "$2"
    xdotool click "${3:-1}"
}
drag() {
    point "$1" "$2"
    xdotool mousedown 1 sleep 0.1
    point "$((($1 + $3) / 2))" "$((($2 + $4) / 2))"
    point "$3" "$4"
    xdotool sleep 0.1 mouseup 1
}
shoot() { import -window "$window" "$1"; }
# colour_is X,Y RRGGBB
colour_is() { [[ $(shoot png:- | convert - -format "%[hex:p{$1}]" -depth 8 info:) == "$2"* ]]; }
# find_accent WxH+X+Y: sets `found` to the middle of what has the dark theme's accent in that part.
find_accent() {
    local width height x y
    IFS='x+' read -r width height x y < <(shoot png:- | convert - -crop "$1" -alpha off -fill black \
        +opaque '#FFB454' -bordercolor black -border 1 -trim -format '%wx%h%O\n' info: 2>/dev/null)
    # shellcheck disable=SC2034 # the scripts that source this file use it
    ((width > 8)) && found=($((x + width / 2)) $((y + height / 2)))
}
# The processor time that the window has used.
ticks() { awk '{ print $14 + $15 }' "/proc/$window_process/stat"; }
