#!/usr/bin/env bash
# A lecture of a hundred steps, each with formulas, a mark and notes, as pages.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

{
    echo 'format = 2'
    for scene in {1..20}; do
        cat <<END
[Scene $scene]
start = worst
cards = $((20 + scene))
diagonals = yes
text = > **Theorem.** \(n=\binom k2+r\) and \[\sum_{d\mid k}\varphi(d)\]
END
        for step in {1..4}; do
            cat <<END
--
to = +2
text += - Point $step, with \(\lambda_$step\)
mark = arrow card 1,$step: \(x_$step\)
caption = After {move} moves
notes = Say why \(\lambda_$step\) falls.
END
        done
    done
} >hundred.stair

for options in '--steps -o a.pdf' '--steps --crop -o a.pdf' '--steps -o a.tex' '--handout 4 -o a.pdf'; do
    # shellcheck disable=SC2086 # they are several words
    env time -f "$options: %U s of the processor, %e s in all, %M kB" "$program" export hundred.stair $options
done
