#!/bin/bash
# `staircase rules`, and every rule in every command.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

staircase rules --json >rules.json
equal "$(jq -r 'map(.name) | join(" ")' rules.json)" "classic dual carolina montreal austrian \
column-to-row sigma proportion popov random-proportion two-handed ring owari tchoukaillon hopkins plane own"
equal "$(jq 'all(.summary != "" and .source != "")' rules.json)" true
equal "$(jq -c '.[4].options | map([.name, .default])' rules.json)" '[["life","4"]]'
equal "$(jq '[.[] | .summary, .source, .label, .start] | any(contains("\""))' rules.json)" false
equal "$(staircase rules --csv | wc -l)" "$(jq 'length + 1' rules.json)"
contains "$(staircase rules)" "inferred from the abstract"

for rule in $(jq -r '.[] | select(.kind == "deterministic") | .name' rules.json); do
    staircase census --rule "$rule" --cards 5 --json >census.json
    staircase graph --rule "$rule" --cards 5 -o graph.csv
    equal "$(($(wc -l <graph.csv) - 1))" "$(jq .positions census.json)"
    equal "$(staircase orbit worst --rule "$rule" --cards 5 --json | jq .tail)" "$(jq .max_depth census.json)"
done

refuses "at h = 3" orbit 9 --rule sigma --take 1,1,4
refuses "did you mean dual" export --versus duel -o x.png
refuses "at most 4 rules" export --versus dual,dual,dual,dual -o x.png
equal "$(staircase orbit 9,1 --rule hopkins --choices 2 --json | jq -c .positions)" '[[9,1],[8,1,1]]'

ending() { staircase orbit "$@" --summary --json | jq -c '[.tail, .period, .end]'; }
cycles() { staircase census "$@" --json | jq -c '.cycles | map(.period)'; }
contains "$(ending 6,5,4 --rule dual)" ',1,[5,4,3,2,1]]'
contains "$(ending worst --cards 15 --rule carolina)" '[24,1,'
contains "$(ending 1^7 --rule owari)" ',4,['
equal "$(cycles --rule austrian --cards 24)" '[4]'
equal "$(cycles --rule column-to-row --cards 12 | jq length)" 3
equal "$(ending --rule two-handed)" '[37,1,[[5,4,3,2,1],[5,4,3,2,1]]]'
contains "$(ending 8,1,0,6,2,0 --rule ring)" '[2,3,'
equal "$(ending '1,1,3,2,4,6|0' --rule tchoukaillon)" '[17,1,[[],[17]]]'
equal "$(staircase orbit 4,2,1/2,1 --rule plane --choices xy,yz,xy --json | jq -c '.positions[-1]')" '[[3,2,1],[2,1],[1]]'
contains "$(ending 6,6,5,4)$(ending 6,6,5,4 --rule dual)$(ending 6,6,5,4 --rule carolina)" \
    '[26,1,[6,5,4,3,2,1]][24,1,[6,5,4,3,2,1]][31,1,[6,5,4,3,2,1]]'

contains "$(staircase census --cards 5 --life 3 2>&1 >/dev/null)" '--life has no effect under the classic rule'
equal "$(staircase export 5,3 --versus austrian --life 3 --size 320x180 -o beside.png 2>&1 | grep -c 'no effect')" 0

# The rest are long searches, which the tests of sim/ and render/ also make.
! tests_are_thinned || exit 0

# A still and a film search as far for the end of the game, whether they find it or not.
for game in 'carolina --cards 300000' 'montreal --cards 300'; do
    read -ra scene <<<"--rule $game --size 480x270"
    staircase export "${scene[@]}" -o still.png
    staircase export "${scene[@]}" --range 0..1 --fps 1 --hold 0 -o 'frame%d.png'
    cmp still.png frame0.png || fail "the still of $game is not frame 0 of its film"
done

# What cannot be made without the end searches further for it.
distant=(--rule montreal --cards 69 --seed 2 --size 480x270 --fps 1)
staircase export "${distant[@]}" --loop --speed 1e6 -o 'loop%d.png'
staircase export "${distant[@]}" --at end -o end.pdf 2>/dev/null
contains "$(pdftotext end.pdf - | tr '\n' ' ')" 'period 1,259,712'
contains "$(staircase export "${distant[@]}" --duration 1 -o 'open%d.png' 2>&1)" 'no position has come twice'
