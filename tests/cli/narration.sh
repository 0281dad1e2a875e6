#!/usr/bin/env bash
# Chapters, subtitles and the timing of narration, as ffmpeg reads them back.
# shellcheck disable=SC2016 # the dollars are mathematics
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

small=(--size 64x36 --fps 10)
probe() { ffprobe -v error -of json "$@"; }
chapters() { probe -show_chapters "$1" | jq -r '.chapters[] | "\(.start_time | tonumber) \(.tags.title)"'; }
# cues FILE: a line for each, with its times and words.
cues() { awk -v RS= -F '\n' '/-->/ { $1 = ""; print substr($0, 2) }' "$1"; }
joiner=$'\xe2\x81\xa0'

cat >talk.stair <<'END'
format = 2
hold = 1
transition = 0.5
[]
view = text
text = "# *Bulgarian* solitaire\nA talk"
[a=b; #1 $\lambda$ <i>]
start = 5, 3
notes = We have {cards} cards.
--
to = 2
caption = Move {move}
--
[]
start = 4
range = 0..0
[C:\]
markup = no
start = 2
range = 0..0
END
expected=$'0 Bulgarian solitaire\n1.1 a=b; #1 λ <i>\n7.7 Scene 3\n10.3 C:\\ '
for kind in mp4 mov webm; do
    staircase export talk.stair "${small[@]}" -o talk.$kind
    equal "$(chapters talk.$kind)" "$expected"
done
staircase export talk.stair --scene 2 "${small[@]}" -o one.mp4
equal "$(chapters one.mp4)" ''

staircase export talk.stair --fps 10 -o talk.vtt
equal "$(head -1 talk.vtt)" WEBVTT
equal "$(cues talk.vtt)" '00:00:01.100 --> 00:00:02.700 We have 8 cards.
00:00:02.700 --> 00:00:04.500 Move 0
00:00:04.500 --> 00:00:05.500 Move 1
00:00:05.500 --> 00:00:07.700 Move 2'
staircase export talk.stair --fps 10 -o talk.srt
equal "$(cues talk.srt)" "$(cues talk.vtt | sed -E 's/\.([0-9]{3} )/,\1/g')"
contains "$(staircase export talk.stair --split -o part.srt 2>&1)" 'part-01.srt is empty'
refuses 'there is nothing to write' export talk.stair --scene 1 -o none.srt
refuses 'there is nothing to write' export 5,3 -o none.vtt
equal "$(find . -name 'none.*' -o -name '*.part')" ''

# Words stay words.
staircase export 3 --range 0..0 --hold 9 --caption '<b>a</b> &lt; {\an8} 00:00:01,000 --> 00:00:02,000' -o odd.srt
equal "$(grep -c -e '-->' -e '<b' -e '&lt' -e '[{}]' odd.srt)" 1
ffmpeg -v error -i odd.srt odd.ass
contains "$(sed "s/$joiner//g" odd.ass)" ',,<b>a</b> &lt;\N❴\an8❵'
staircase export 3 --range 0..0 --notes $'\\<b> & -->\n\n\nNOTE 2' -o odd.vtt
equal "$(cues odd.vtt | cut -d' ' -f4-)" $'&lt;b&gt; &amp; --&gt;\nNOTE 2'

# A film waits for long notes, which are cut at their sentences, unless the step has a hold.
notes='Take one card from every pile, and make a new pile of them. The order of the piles does not matter, so we sort them (5, 4, 3, 2, 1) each time.'
staircase export 3 --range 0..0 --notes "$notes" --fps 10 -o long.srt
staircase export 3 --range 0..0 --notes "$notes" "${small[@]}" -o long.mp4
equal "$(grep -v -e '-->' -e '^[0-9]*$' long.srt)" 'Take one card from every pile,
and make a new pile of them.
The order of the piles does not matter,
so we sort them (5, 4, 3, 2, 1) each time.'
equal "$(probe -show_format long.mp4 | jq -r .format.duration)" 9.000000
contains "$(cat long.srt)" '--> 00:00:09,000'
contains "$(staircase export 3 --range 0..0 --notes "$notes" --hold 1 -o long.srt 2>&1)" \
    'take 8.8 s to read, and their step lasts 2.0 s'
staircase export 3 --notes "$(printf '每堆取出一张牌组成新的一堆。%.0s' {1..5})" -o wide.srt
equal "$(LC_ALL=C.UTF-8 wc -L <wide.srt)" 42

staircase export 3 --caption 'Fifteen cards lie in piles of 3, 1, 4, 1 and 6.' -o list.srt
contains "$(cat list.srt)" '3, 1, 4, 1'

# Notes are timed to their step's sound, and picture and sound start together.
ffmpeg -v error -f lavfi -i sine=d=2 voice.wav
printf 'format = 2\nview = text\ntext = A\nsound = voice.wav\nnotes = Hello.\nhold = 5\n' >spoken.stair
staircase export spoken.stair -o spoken.srt
equal "$(cues spoken.srt)" '00:00:00,000 --> 00:00:02,000 Hello.'
for kind in mp4 mov webm; do
    staircase export spoken.stair "${small[@]}" -o spoken.$kind
    equal "$(probe -show_frames spoken.$kind | jq -c '[.frames | group_by(.media_type)[][0].pts]')" '[0,0]'
done

# A recording: the second scene is only passed through, and the trim cuts into the first. Its
# changes fall between frames.
scene() {
    jq -nc --arg title "$1" --arg notes "$2" '{scene: {set: "start = 5,3\ntitle = \($title)", unset: [],
        values: {notes: $notes}}, earlier: {set: "format = 1", unset: []}}'
    printf '{"seconds":%s,"scene-number":%s,"time":%s}\n' "${@:3}"
}
{
    echo '{"staircase-recording":1}'
    scene One First. 0 1 0
    scene Two Skipped. 3.97 2 0
    scene Three 'At move {move}.' 4.25 3 2
    scene Three '' 6.93 3 2
    echo '{"seconds":9}'
} >take.stairrec
staircase export take.stairrec --trim 1..end "${small[@]}" -o take.mp4
equal "$(chapters take.mp4)" $'0 One\n3.3 Three'
staircase export take.stairrec --trim 1..end --fps 10 -o take.srt
equal "$(cues take.srt)" $'00:00:00,000 --> 00:00:03,000 First.\n00:00:03,300 --> 00:00:06,000 At move 2.'
refuses 'no step that is filmed here has either' export take.stairrec --trim 7..9 -o none.srt

# A recording holds its own sound, so a file that its scenes name is never played.
sed -i 's/"notes":/"sound":"voice.wav",&/' take.stairrec
staircase export take.stairrec "${small[@]}" -o take.mp4
equal "$(probe -show_streams -select_streams a take.mp4 | jq '.streams | length')" 0
contains "$(staircase export take.stairrec --no-pointer -o take.vtt 2>&1)" '--pointer has no effect'
