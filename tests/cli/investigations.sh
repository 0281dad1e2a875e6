#!/usr/bin/env bash
# Each command in docs/explore/investigations.md prints the lines that stand under it, and the
# page's claims hold.
page=$(realpath "$(dirname "$0")/../../docs/explore/investigations.md")
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

fence='```'
sed -n "/^$fence/,/^$fence/{/^$fence/!p}" "$page" >shown
grep '^\$ ' shown >commands
(($(wc -l <commands) >= 7)) || fail 'the commands were not found'
while IFS= read -r line; do
    printf '%s\n' "$line"
    eval "${line#\$ }" </dev/null
done <commands >printed
diff shown printed || fail 'the page shows other results'

# With r beads on k seats, the mean number of piles is k - 1 + r/k.
staircase table --vary cards=1..45 --statistic piles --json | jq -e 'all(.rows[];
    ((8 * .cards + 1 | sqrt) / 2 - 0.5 | ceil) as $k | (.cards - $k * ($k - 1) / 2) as $r
    | (.mean + "/1" | split("/") | map(tonumber)) as [$over, $under]
    | .homomesic and $over * $k == ($k * ($k - 1) + $r) * $under)' >/dev/null || fail 'piles'
equal "$(staircase table --vary cards=1..8 --column cycles --oeis)" 1,1,1,1,1,1,1,2
equal "$(staircase table --start BWW --vary repeat=1..6 --guess --json | jq -r '.guess.next[0]')" \
    "$(staircase basin '(BWW)^7' --json | jq .size)"
# Alon and Malinovsky give 2.4284… for six faces (quoted in arXiv:2302.00143).
staircase table --vary faces=2..12 --target primes --json >dice.json
equal "$(jq -r '.rows[4].mean[:6]' dice.json)" 2.4284
equal "$(jq -c '.rows | [range(1; length) as $i | select(.[$i].mean < .[$i - 1].mean) | .[$i].faces]' dice.json)" '[5,7,11]'
equal "$(jq -c '[.rows[].status] | unique' dice.json)" '["exact","proved"]'
