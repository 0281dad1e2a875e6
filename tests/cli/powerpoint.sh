#!/usr/bin/env bash
# PowerPoint files, read back with unzip, xmllint and ffprobe.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

small=(--size 320x180 --fps 10)

# unpack FILE: into parts/, checking that every part is well formed, has a type and is referred to,
# and that every reference leads to a part.
unpack() {
    rm -rf parts
    unzip -q "$1" -d parts
    find parts \( -name '*.xml' -o -name '*.rels' \) -exec xmllint --noout {} +
    local list targets
    targets=$(find parts -name '*.rels' | while read -r list; do
        grep -oP 'Target="\K[^"]+' "$list" | sed "s#^#${list%_rels/*}#"
    done | xargs realpath -m --relative-to=parts | sort -u)
    equal "$targets" "$(find parts -type f ! -name '*.rels' ! -name '\[*' -printf '%P\n' | sort)"
    equal "$(grep -oP 'PartName="/\K[^"]+' parts/\[* | sort)" "$(grep '\.xml$' <<<"$targets")"
}
# value PART PATH: the path is XPath, with <name> for an element of any namespace.
value() { xmllint --xpath "string($(sed -E "s/<(\w+)>/*[local-name()='\1']/g" <<<"$2"))" "parts/ppt/$1.xml"; }
title() { value "slides/slide$1" '//<t>'; }
description() { value "slides/slide$1" '//<cNvPr>[@name="Still"]/@descr'; }
notes() { value "notesSlides/notesSlide$1" "//<p>[$2]"; }
slides() { value presentation 'count(//<sldIdLst>[1]/<sldId>[@*[local-name()="id" and namespace-uri()]])'; }
clips() { find parts -name 'clip*.mp4' | grep -oP 'clip\K\d+' | sort -n | xargs; }
# picture SLIDE NAME: the file that the shape of this name shows.
picture() {
    local id
    id=$(value "slides/slide$1" "//<pic>[.//@name='$2']//<blip>/@*")
    echo "parts/ppt/slides/$(grep -oP "Id=\"$id\".*Target=\"\K[^\"]+" "parts/ppt/slides/_rels/slide$1.xml.rels")"
}
probe() { ffprobe -v error -select_streams "$2" -show_entries "stream=$3" -of csv=p=0 "parts/ppt/media/clip$1.mp4"; }
same() { equal "$(compare -metric AE "$1" "$2" null: 2>&1)" 0; }
alike() { (($(compare -metric AE -fuzz 25% "$1" "$2" null: 2>&1) < 30)) || fail "$1 is not like $2"; }

ffmpeg -v error -f lavfi -i sine=d=3 voice.wav
cat >talk.stair <<'END'
format = 2
[]
view = text
text = # Hello
[Game]
start = 3, 1, 4, 1, 6
notes = """
First, $\lambda$.

We have **{position}**.
"""
--
to = 2
--
mark = ring pile 1: the largest
--
notes = Nothing changes.
--
sound = voice.wav
[Cut]
start = 4, 2
transition = 0
to = 1
END
equal "$(staircase export talk.stair "${small[@]}" --quality high -o talk.pptx 2>&1)" ''
unpack talk.pptx
equal "$(slides): $(clips)" '7: 2 3 4 6 7'
equal "$(title 1), $(title 2), $(title 6), $(title 7)" 'Hello, Game, Game (5), Cut'
equal "$(notes 2 1) $(notes 2 2)|$(notes 3 1)|$(notes 5 1)" 'First, λ. We have (6, 4, 3, 1, 1).||Nothing changes.'
contains "$(description 4)" 'of the position (4, 4, 4, 2, 1). Marked, pile 1: the largest.'
equal "$(value presentation 'concat(//<section>[2]/@name, count(//<section>[2]//<sldId>))')" Game5
equal "$(value presentation 'concat(//<sldSz>/@cx, " ", //<sldSz>/@cy)')" '12192000 6858000'

# A clip goes from its poster, which is the slide before, to its own still. Then that still appears.
for slide in 2 3 4 6 7; do
    ffmpeg -v error -y -i "parts/ppt/media/clip$slide.mp4" -frames:v 1 first.png -update 1 last.png
    alike first.png "$(picture "$slide" Clip)"
    alike last.png "$(picture "$slide" Still)"
    ((slide == 7)) || same "$(picture "$slide" Clip)" "$(picture $((slide - 1)) Still)"
    equal "$(value "slides/slide$slide" '//<cmd>//<spTgt>/@spid')" "$(value "slides/slide$slide" '//<cNvPr>[@name="Clip"]/@id')"
    equal "$(value "slides/slide$slide" '//<set>//<spTgt>/@spid')" "$(value "slides/slide$slide" '//<cNvPr>[@name="Still"]/@id')"
    equal "$(value "slides/slide$slide" '//<cmd>//@dur')" "$(probe "$slide" v duration | awk '{print 1000 * $1}')"
done
staircase export talk.stair --size 320x180 --scene 3 --at 0 -o opening.png
same opening.png "$(picture 7 Clip)"
# Two moves of 10 frames, and a short rest.
equal "$(probe 3 v codec_name,pix_fmt,r_frame_rate,nb_frames)" h264,yuv420p,10/1,24
equal "$(probe 3 a codec_name)|$(probe 6 a codec_name) $(probe 6 v duration)" '|aac 3.200000'

(umask 077 && TZ=Asia/Tokyo staircase export talk.stair "${small[@]}" --quality high -o again.pptx)
cmp talk.pptx again.pptx

# A scene without steps has a slide a move.
contains "$(staircase export 3,1,4,1,6 --range 1..3 --advance move --size 91x160 --fps 2 --loop -o game.pptx 2>&1)" \
    '91x160 is enlarged to 92x160'
unpack game.pptx
equal "$(slides): $(clips)" '3: 2 3'
contains "$(title 3)" 'Move 3'
equal "$(value presentation 'concat(//<sldSz>/@cx, " ", //<sldSz>/@cy)')" '6858000 11926957'

words='</a:t>&amp; "{title}" {box} ]]>'
staircase export 3 --to 1 "${small[@]}" --title "$words"$'\xef\xbf\xbf' --notes $'a\x01b \\<c\\> \xff' -o words.pptx
unpack words.pptx
equal "$(title 1)|$(notes 1 1)" "$words�|a b <c> �"
contains "$(description 1)" "$words"

mkdir tools out
contains "$(PATH=$PWD/tools "$program" export talk.stair "${small[@]}" -o stills.pptx 2>&1)" 'the slides are stills'
unpack stills.pptx
equal "$(slides): $(clips)$(cat parts/ppt/slides/*.xml | grep -c timing)" '7: 0'

# Whatever stops it, the earlier file stays and nothing else does.
echo earlier >out/old.pptx
untouched() { equal "$(ls -A out) $(cat out/old.pptx)" 'old.pptx earlier'; }
refuses 'too narrow for a slide' export --size 1000x16 -o out/old.pptx
refuses 'past the limit of one hour' export 3,1,4,1,6 --to 7 --duration 4000 -o out/old.pptx
(ulimit -f 16 && exits 1 'too large' export talk.stair "${small[@]}" -o out/old.pptx)
untouched
# shellcheck disable=SC2016 # the words are for the stand-in's own shell
encoder() { printf '%s\n' '#!/bin/sh' 'case "$*" in *-encoders) exit 1 ;; esac' "$1" >tools/ffmpeg && chmod +x tools/ffmpeg; }
encoder 'echo "no such codec" >&2; exit 1'
PATH=$PWD/tools:$PATH exits 1 'no such codec' export 5,3 "${small[@]}" -o out/old.pptx
untouched

encoder 'touch started; exec sleep 60'
PATH=$PWD/tools:$PATH "$program" export 5,3 -o out/old.pptx 2>errors &
child=$! status=0 tries=0
until [[ -e started ]] || ((++tries > 600)); do sleep 0.05; done
kill -INT "$child"
wait "$child" || status=$?
equal "$status $(cat errors)" '1 staircase: cancelled'
untouched

# A fault in the last step is found before any clip is made.
rm started
printf 'format = 2\nto = 1\n--\nmark = ring pile 99\n' >late.stair
PATH=$PWD/tools:$PATH refuses 'pile 99' export late.stair -o out/old.pptx
[[ ! -e started ]] || fail 'a clip was begun'
untouched
