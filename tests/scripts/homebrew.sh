#!/usr/bin/env bash
# usage: homebrew.sh SCRIPTS/RUN
# scripts/run as on macOS, with stand-ins for uname, brew, meson and ninja, and no other tools than
# dirname and realpath.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

mkdir -p bin brew/opt 'my tree/scripts'
cp "$program" "${program%/*}/setup.sh" 'my tree/scripts'
for tool in bash dirname realpath; do ln -s "$(command -v "$tool")" bin; done

# stand_in NAME: its commands are on standard input.
stand_in() {
    { printf '#!/bin/sh\nPATH=%q\ncd %q\n' "$PATH" "$scratch" && cat; } >"bin/$1"
    chmod +x "bin/$1"
}
stand_in uname <<<'echo Darwin'
stand_in staircase <<<'echo "ran with $#:" "$@"'
stand_in meson <<'END'
echo "$PKG_CONFIG_PATH" >searched
mkdir -p "$2/app" && touch "$2/build.ninja"
END
stand_in ninja <<'END'
cp bin/staircase "$2/app"
END

run() { env -i PATH="$scratch/bin" BASH_COMPAT=3.2 'my tree/scripts/run' "$@" 2>errors; }

if run; then fail 'it ran without Homebrew'; fi
contains "$(cat errors)" 'needs Homebrew'

stand_in brew <<'END'
[ "$1" = --prefix ] && exec echo "$PWD/brew"
echo "$*" >>asked
[ -e offline ] && exit 1
shift
cd brew/opt && mkdir "$@"
echo 'Pouring'
END

touch offline
if run; then fail 'it ran though brew failed'; fi
[[ ! -e searched ]] || fail 'it built though brew failed'
rm offline asked

mkdir brew/opt/cairo
equal "$(run orbit '5, 3')" 'ran with 2: orbit 5, 3'
contains "$(cat asked)" 'install meson ninja pkgconf sdl2 '
[[ $(cat asked) != *cairo* ]] || fail 'it asked for a formula that was there'
contains "$(cat searched)" "$scratch/brew/opt/lua@5.4/lib/pkgconfig"

rm asked
equal "$(run)" 'ran with 0:'
[[ ! -e asked ]] || fail 'it installed again'

rmdir brew/opt/gmp
run >/dev/null
equal "$(cat asked)" 'install gmp'
