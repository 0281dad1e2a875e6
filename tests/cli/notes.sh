#!/usr/bin/env bash
# What is ignored or assumed is said, and only then.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

notes() { { staircase "$@" >/dev/null; } 2>&1 | sed 's/^staircase: note: //'; }
still=(--size 64x64 -o still.png)

equal "$(notes export 5,3 --die d6 --trials 9 "${still[@]}")" '--start has no effect here, in the Dice view'
equal "$(notes export 5,3 --view graph --energy --holes "${still[@]}")" '--energy, --holes have no effect here, in the Graph view'
equal "$(notes export 5,3 --fps 5 "${still[@]}")" '--fps has no effect on PNG: it applies only to a film'
contains "$(notes export 5,3 --rule dual --energy "${still[@]}")" 'only to a single game that has an energy'
contains "$(notes export 5,3 --paused "${still[@]}")" 'only in the window'
contains "$(notes export 5,3 --columns 2 "${still[@]}")" 'only to a filmstrip'
contains "$(notes export 5,3 --versus dual --seed 2 "${still[@]}")" '--seed has no effect'
contains "$(notes dice --compare 'd4;d8')" '--compare has no effect here'
contains "$(notes orbit 5,3 --seed 2)" 'only to a random rule or start'
equal "$(notes orbit --cards 8 --seed 2)$(notes census 5,3)$(notes export 5,3 --view cycles --moves 2 "${still[@]}")" ''
contains "$(staircase --help | tr -s ' \n' ' ')" 'against the move. It applies only to a single game that has an energy.'

# A flag that reaches any scene of a lecture has an effect.
printf '[One]\nstart = 5,3\n[Two]\nview = cycles\n' >two.stair
equal "$(notes export two.stair --layout cradle -o two.pdf)" ''
equal "$(notes export two.stair --why -o two.pdf)" '--why has no effect in any of these scenes'
contains "$(notes export two.stair --scene 2 --layout cradle -o two.pdf)" 'in the Cycles view'

printf 'title = Caf\xe9\n' >old.stair
printf 'title = Café\n' >new.stair
contains "$(notes export old.stair -o old.svg)" 'old.stair is not Unicode, so Windows-1252 was assumed'
equal "$(notes export new.stair -o new.svg)" ''
cmp old.svg new.svg
contains "$(printf '3,\xa02' | notes orbit -)" 'standard input is not Unicode'
