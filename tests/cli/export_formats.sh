#!/bin/bash
# Every registered view in every format, read back by other programs.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

title='<b> & \input{x} 50% é λ'
views=$(staircase export --view '?' 2>&1 | sed 's/.*one of //; s/,//g' || true)
contains "$views" play

# looks_like A B: shrunk to even out the edges, they differ by under 2%, as a root mean square.
looks_like() {
    local distance
    distance=$(convert "$1" "$2" -scale 12.5% -metric RMSE -compare -format '%[distortion]' info:)
    awk "BEGIN { exit !($distance < 0.02) }" || fail "$1 differs from $2 by $distance"
}

films=()
for view in $views; do
    scene=(--view "$view" --cards 8 --title "$title" --size 480x270)
    for extension in png pdf svg tex tikz; do
        staircase export "${scene[@]}" --at end -o "$view.$extension"
    done
    equal "$(identify -format '%wx%h' "$view.png")" 480x270

    contains "$(pdftotext "$view.pdf" -)" "$title"
    equal "$(pdfimages -list "$view.pdf" | wc -l)" 2
    pdftocairo -r 72 -png -singlefile "$view.pdf" from-pdf
    looks_like from-pdf.png "$view.png"

    equal "$(xmllint --xpath 'string(//*[local-name()="text"][1])' "$view.svg")" "$title"
    rsvg-convert "$view.svg" -o from-svg.png
    looks_like from-svg.png "$view.png"

    contains "$(cat "$view.tex")" '\textless{}b\textgreater{} \& \textbackslash{}input\{x\} 50\%'
    printf '\\noindent\\input{%s.tikz}\\newpage\n' "$view" >>fragments.tex

    film=(--view "$view" --cards 8 --size 96x54 --fps 2 --hold 0.5 --range 0..0)
    # A slide of text rests once, and not at each end.
    [[ $view != text ]] || film+=(--text Words --duration 0.5)
    # Every view's frames reach an encoder in the same way.
    extensions=(mp4 webm mov gif)
    if tests_are_thinned && ((${#films[@]})); then extensions=(); fi
    for extension in "${extensions[@]}"; do
        staircase export "${film[@]}" -o "$view.$extension"
        films+=("$view.$extension")
    done
    staircase export "${film[@]}" -o "$view-%02d.png"
    equal "$(identify -format '%wx%h ' "$view"-??.png)" '96x54 96x54 96x54 '
done

# One run of ffmpeg decodes them all, since starting it is what takes the time.
arguments=()
for film in "${films[@]}"; do arguments+=(-i "$film"); done
for index in "${!films[@]}"; do arguments+=(-map "$index"); done
ffmpeg -v error -xerror "${arguments[@]}" -vsync passthrough -f framecrc frames.txt
for index in "${!films[@]}"; do
    equal "${films[index]}: $(grep -c "^$index," frames.txt)" "${films[index]}: 3"
    contains "$(grep "^#dimensions $index:" frames.txt)" 96x54
done

for extension in png pdf svg; do
    staircase export --view "$view" --cards 8 --title "$title" --size 480x270 --at end -o "again.$extension"
    cmp "again.$extension" "$view.$extension"
done

# Acrobat takes no page past 14,400 points, so a larger one is scaled.
staircase export 5,3 --size 16000x9000 -o huge.pdf
staircase export 5,3 --size 960x540 -o small.png
contains "$(pdfinfo huge.pdf)" '14400 x 8100 pts'
pdftocairo -scale-to 960 -png -singlefile huge.pdf from-huge
looks_like from-huge.png small.png

# A Beamer frame cannot hold a #. Decomposed accents need no LuaLaTeX.
equal "$(staircase export --size 960x540 --title $'#1 Erdo\xcc\x8bs' -o accents.tikz 2>&1)" ''
contains "$(staircase export --size 960x540 --title '#2 Ж' -o other.tikz 2>&1)" LuaLaTeX
equal "$(cat ./*.tikz | grep -c '#')" 0
if command -v pdflatex >/dev/null && kpsewhich beamer.cls >/dev/null; then
    printf '%s\n' '\documentclass{beamer}\usepackage{tikz}\begin{document}\begin{frame}' \
        "$(cat accents.tikz other.tikz)" '\end{frame}\end{document}' >slides.tex
    pdflatex -halt-on-error slides.tex </dev/null >log.txt || fail "$(tail -20 log.txt)"
    contains "$(pdftotext slides.pdf -)" '#1 Erd'
fi

if command -v pdflatex >/dev/null && kpsewhich tikz.sty >/dev/null; then
    mkdir typeset
    printf '%s\n' '\documentclass{article}\usepackage{tikz}\begin{document}' \
        '\input{fragments}\end{document}' >paper.tex
    for document in paper play; do
        pdflatex -halt-on-error -output-directory typeset "$document.tex" </dev/null >log.txt ||
            fail "$(tail -20 log.txt)"
    done
    equal "$(pdftotext typeset/paper.pdf - | grep -c 'input{x} 50%')" "$(wc -w <<<"$views")"
    contains "$(pdfinfo typeset/play.pdf | tr -s ' ')" 'Pages: 1'
    pdftocairo -r 288 -png -singlefile typeset/play.pdf from-tex
    looks_like from-tex.png play.png
else
    echo 'pdflatex with TikZ is not installed, so the TikZ files were not compiled'
fi
