#!/usr/bin/env bash
# The zip has all that the program needs, and what the licences ask for.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
# shellcheck source=tests/support/wine.sh
source "$support/wine.sh"

headers() { x86_64-w64-mingw32-objdump -p "$unpacked/$1"; }
imports() { headers "$1" | sed -n 's/^\tDLL Name: //p'; }

of_windows=' advapi32 gdi32 imm32 kernel32 msimg32 msvcrt ole32 oleaut32 setupapi shell32 user32 version winmm '
for file in "$unpacked"/*.{exe,com,dll}; do
    for library in $(imports "${file##*/}"); do
        name=${library,,}
        [[ -f $unpacked/$library || $of_windows == *" ${name%.dll} "* ]] || fail "${file##*/} needs $library"
    done
done
contains "$(headers staircase.exe)" '(Windows GUI)'
contains "$(headers staircase.com)" '(Windows CUI)'
contains "$(wrestool --list --type group_icon "$unpacked/staircase.exe")" group_icon
# On Windows, GCC can use the stack as if it were aligned for AVX, which it is only by luck.
equal "$(x86_64-w64-mingw32-objdump -d "$unpacked/staircase.exe" | grep -E 'vmov(ap[sd]|dqa) .*%ymm' | grep -c '(%r[sb]p')" 0

for part in libgmp-10.dll:gmp/mpz/add.c libcairo-2.dll:cairo/src/cairo.c libfribidi-0.dll:fribidi/lib/fribidi.c; do
    library=${part%:*} source=${part#*:}
    contains "$(imports staircase.exe)" "$library"
    contains "$(<"$unpacked/README.txt")" "$library"
    tar -tf "$unpacked/sources/${source%%/*}.tar.gz" "$source" >/dev/null
    contains "$(<"$unpacked/licences/${source%%/*}.txt")" 'GNU LESSER GENERAL PUBLIC LICENSE'
done
for licence in "$unpacked"/licences/*; do
    grep -qi copyright "$licence" || fail "$licence is no licence"
done
contains "$(<"$unpacked/licences/fonts.txt")" 'SIL OPEN FONT LICENSE'
[[ -s $unpacked/docs/install/windows.md ]] || fail 'the manual is missing'

# The viewer is inside: there is no note that the page is only still.
equal "$(staircase export 5,3 -o page.html 2>&1 | grep -c scripts/web)" 0
grep -q WebAssembly page.html || fail 'the page is not live'

# A character that our fonts lack comes from the system's, with no complaint from fontconfig.
staircase export --view text --title 'שלום' -o hebrew.pdf 2>errors
equal "$(grep -ci fontconfig errors)" 0
pdffonts hebrew.pdf | tail -n +3 | grep -qvE 'Inter|STIX' || fail 'no font of the system was used'
