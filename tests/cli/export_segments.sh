#!/bin/bash
# A film that is joined from segments has every frame in its place, and the cache never changes it.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

# This ffmpeg logs each time that it is asked to encode.
mkdir tools
cat >tools/ffmpeg <<SCRIPT
#!/bin/sh
case "\$*" in *" -c:v "*) echo picture ;; *s16le*) echo sound ;; esac >>"$PWD/runs"
exec $(command -v ffmpeg) "\$@"
SCRIPT
chmod +x tools/ffmpeg
film() { : >runs && PATH=$PWD/tools:$PATH staircase export "$@"; }
runs() { echo "$(grep -c picture runs) $(grep -c sound runs)"; }
cache=$XDG_CACHE_HOME/staircase

# It has long rests, a step of one frame and one of two.
convert -size 40x40 xc:red picture.png
ffmpeg -v error -f lavfi -i sine=duration=0.4 voice.wav
cat >talk.stair <<'END'
format = 2
size = 160x90
fps = 10
[One]
start = 5,3
hold = 0.2
--
to = 1
hold = 10.5
caption = First
--
hold = 0
[Two]
start = 6
theme = light
transition = 0
range = 0..0
hold = 0.05
[Three]
view = text
image = picture.png
hold = 10
END

# check_frames FILM RATE DECODER_OPTION...: it has the PNGs' frames, in order and evenly spaced.
check_frames() {
    local path=$1 rate=$2 count
    shift 2
    count=$(find frames -name '*.png' | wc -l)
    equal "$(ffprobe -v error -select_streams v -show_entries packet=pts_time -of csv=p=0 "$path" |
        grep '[0-9]' | sort -g |
        awk -F, "(\$1 - (NR - 1) / ($rate))^2 > 0.00051^2 { late++ } END { print NR, late + 0 }")" \
        "$count 0"
    local planes='format=gbrap,premultiply=inplace=1,format=gray,scale=40:22:flags=area,settb=1,setpts=N'
    equal "$(ffmpeg -v error -xerror "$@" -i "$path" -i frames/%d.png -lavfi \
        "[0]${planes}[a];[1]${planes}[b];[a][b]psnr=stats_file=-" -an -f null - 2>&1 |
        awk -F'[ :]' '$1 != "n" || $4 > 6 { unlike++ } END { print NR, unlike + 0 }')" "$count 0"
}

make_frames() { rm -rf frames && mkdir frames && staircase export talk.stair "$@" -o frames/%d.png; }

make_frames
film talk.stair --no-cache -o fresh.mp4
[[ ! -e $cache ]] || fail '--no-cache made a cache'
check_frames fresh.mp4 10
equal "$(ffprobe -v error -select_streams v -show_entries stream=r_frame_rate,avg_frame_rate -of csv=p=0 fresh.mp4)" 10/1,10/1
equal "$(ffprobe -v error -show_entries chapter_tags=title -of csv=p=0 fresh.mp4 | xargs)" 'One Two Three'

# A rest does not shimmer, and seeking finds the frames that playing does.
ffmpeg -v error -i fresh.mp4 -f framemd5 - | awk '!/^#/ { print $NF }' >sums
equal "$(tail -n 99 sums | sort -u | wc -l)" 1
for frame in 12 55 170; do
    equal "$(ffmpeg -v error -ss "$((frame / 10)).$((frame % 10))" -i fresh.mp4 -frames:v 1 -f framemd5 - |
        awk '!/^#/ { print $NF }')" "$(sed -n "$((frame + 1))p" sums)"
done

# again PICTURE_RUNS SOUND_RUNS: so much is encoded anew, and the film is as one made afresh.
again() {
    film talk.stair -o again.mp4
    equal "$(runs)" "$*"
    film talk.stair --no-cache -o fresh.mp4
    cmp again.mp4 fresh.mp4
}

film talk.stair -o again.mp4
cmp again.mp4 fresh.mp4
all=$(runs)
film talk.stair -o again.mp4
equal "$(runs)" '0 0'
cmp again.mp4 fresh.mp4
if tests_are_thinned; then exit; fi

convert -size 40x40 xc:blue picture.png
again 2 0
sed -i 's/^hold = 0.2/&\nnotes = Unseen\nsound = voice.wav/' talk.stair
again 1 3
film talk.stair -o again.mp4
equal "$(runs)" '0 0'
ffmpeg -v error -f lavfi -i sine=frequency=220:duration=0.4 other.wav
touch -r voice.wav other.wav
cp -p other.wav voice.wav
sed -i 's/^fps = 10/&\nminutes = 5\nquality = standard/' talk.stair
again 0 3
sed -i '/^sound =/d; s/First/Other/' talk.stair
again 3 0

# Entries that are cut short, altered or swapped are made again.
entries=("$cache"/*)
cp "${entries[0]}" first
for i in "${!entries[@]}"; do
    case $((i % 3)) in
    0) truncate -s -1 "${entries[i]}" ;;
    1) printf 'damage' | dd of="${entries[i]}" bs=1 seek=$(($(stat -c %s "${entries[i]}") - 7)) conv=notrunc status=none ;;
    2) cp first "${entries[i]}" ;;
    esac
done
film talk.stair -o again.mp4
equal "$(runs)" "$all"
cmp again.mp4 fresh.mp4

# A cache that cannot be made is no fault, and nor is any name of a folder.
for folder in "it's #1? \\" $'two\nlines'; do
    mkdir "$folder"
    XDG_CACHE_HOME=$PWD/talk.stair film talk.stair -o "$folder/film.mp4"
    cmp "$folder/film.mp4" fresh.mp4
done

make_frames
for quality in draft high; do
    film talk.stair --quality $quality -o $quality.mp4
    check_frames $quality.mp4 10
done
make_frames --fps 30000/1001 --transparent
film talk.stair --fps 30000/1001 --transparent -o clear.mov
check_frames clear.mov 30000/1001
film talk.stair --fps 30000/1001 --transparent -o clear.webm
check_frames clear.webm 30000/1001 -c:v libvpx-vp9
film talk.stair --fps 30000/1001 --transparent --no-cache -o fresh.webm
cmp clear.webm fresh.webm

film talk.stair -o slides.pptx
film talk.stair -o slides.pptx
equal "$(runs)" '0 0'
equal "$(find . -name '*.part')" ''
