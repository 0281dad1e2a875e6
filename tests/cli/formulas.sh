#!/bin/bash
# A slide of formulas in every still format, read back by other programs.
# shellcheck disable=SC2016 # the dollars are those of formulas
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

text='Let $n=\binom k2+r$, $\lambda\vdash n$ and $\#S\not\equiv\hat x^2\pmod{k}$, *with* ***care***.
$$\frac1k\sum_{d\mid\gcd(k,r)}\varphi(d)\quad\underbrace{a+b+c+d+e}_{\text{\% \textbf{five}}}
\quad\textcolor{accent}{\sqrt[3]{x}}\quad\ydiagram{3,1}\xrightarrow{T}\piles{2,2}$$
$$\begin{pmatrix}1\\ [2]\\3\\4\end{pmatrix}\quad f(n)=\begin{cases}0&\text{ако }n=0\\1\end{cases}$$
$$\begin{aligned}a&=\left\{x\in\mathbb R\middle|x>0\right\}\\&=\begin{array}{r|c}1&2\\\hline3&4\end{array}\end{aligned}$$'
for extension in png pdf svg tex tikz; do
    staircase export --view text --text "$text" --size 960x720 -o "slide.$extension"
done

# looks_like A: shrunk to even out the edges, it differs from the PNG by under 1%.
looks_like() {
    local distance
    distance=$(convert "$1" slide.png -scale 12.5% -metric RMSE -compare -format '%[distortion]' info:)
    awk "BEGIN { exit !($distance < 0.01) }" || fail "$1 differs from the PNG by $distance"
}

pdftocairo -r 72 -png -singlefile slide.pdf from-pdf
looks_like from-pdf.png
contains "$(pdftotext slide.pdf - | tr -d ' \n')" 'gcd(k,r)'
contains "$(pdftotext slide.pdf -)" 'ако'
rsvg-convert slide.svg -o from-svg.png
looks_like from-svg.png
contains "$(xmllint --xpath 'string(/*)' slide.svg)" 'λ ⊢ n'
contains "$(cat slide.tex)" '\binom{k}{2}'

refuses 'did you mean \lambda?' export --view text --text '$\lamda$' -o bad.png
refuses 'there is no \input' export --view text --text '$\input{slide.tex}$' -o bad.tex

if command -v pdflatex >/dev/null && kpsewhich beamer.cls >/dev/null; then
    printf '%s\n' '\documentclass{article}\usepackage{tikz}\begin{document}' \
        '\input{slide.tikz}\end{document}' >paper.tex
    printf '%s\n' '\documentclass{beamer}\usepackage{tikz}\begin{document}\begin{frame}' \
        "$(cat slide.tikz)" '\end{frame}\end{document}' >talk.tex
    mkdir typeset
    for document in slide paper talk; do
        pdflatex -halt-on-error -output-directory typeset "$document.tex" </dev/null >log.txt ||
            fail "$(tail -20 log.txt)"
    done
    contains "$(pdftotext typeset/slide.pdf -)" gcd
    contains "$(pdftotext typeset/talk.pdf -)" gcd
    # Without amsmath, that formula is in outlines.
    equal "$(pdftotext typeset/paper.pdf - | grep -c gcd)" 0
else
    echo 'pdflatex with Beamer is not installed, so the TikZ files were not compiled'
fi
