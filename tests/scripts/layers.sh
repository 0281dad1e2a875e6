#!/usr/bin/env bash
# scripts/check-layers refuses each kind of line that it bans, and passes those that look like it.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

# check FILE LINE: runs the check on a tree that holds nothing else.
check() {
    rm -rf tree
    mkdir -p tree/{sim,render,tests,app/{platform,io,core,ui,sdl,cli}} "tree/$(dirname "$1")"
    echo "$2" >"tree/$1"
    "$program" tree 2>complaint
}

# allowed FILE LINE...
allowed() {
    check "$1" "$(printf '%s\n' "${@:2}")" || fail "$(cat complaint)"
}

# banned CAUSE FILE LINE...
banned() {
    local line
    for line in "${@:3}"; do
        if check "$2" "$line"; then fail "$2 may hold $line"; fi
        contains "$(cat complaint)" "$1"
    done
}

banned 'up the layers' sim/dice/die.c '#include "render/draw/list.h"'
allowed render/draw/list.c '#include "sim/dice/die.h"'

banned gmp64.h sim/dice/die.c 'mpz_get_ui(a)' 'mpq_set_si(a, b, 1)' 'mpz_fits_ulong_p(a)' \
    'mpz_bin_uiui(a, n, k)' 'mpz_ui_sub(a, n, b)' 'mpz_divisible_ui_p(a, n)' '{"F(n)", mpz_fib_ui}'
banned gmp64.h tests/sim/dice.c 'mpz_get_si(a)'
allowed sim/base/gmp64.h 'mpz_set_ui(result, (unsigned long)value);'
allowed sim/dice/die.c 'mpz_get_u64(a)' 'mpz_sizeinbase(a, 2)' 'mpz_fits_sint_p(a)'

banned 'give a long' app/io/format.c 'lround(x)' 'strtoul(text, NULL, 10)' '__builtin_clzl(bits)'
allowed app/io/format.c 'llround(x)' 'strtoull(text, NULL, 10)' '__builtin_clzll(bits)'

banned 'size of a long' sim/dice/die.c '    long bits = 0;' 'void f(int a, unsigned long n);' \
    'n = (long)x;' '    long double *row;' 'mask = 1UL << bit;'
allowed sim/dice/die.c '/* a long game, or one too long; */' 'mask = 1ULL << bit;'

banned sort_stably render/draw/blend.c 'qsort(items, count, size, compare);'
