#!/usr/bin/env bash
# Every guarded picture is as baseline.txt records it. The argument is the digest program.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
now=$(THIN_TESTS=0 "$1" "$here/../..")
changed=$(diff "$here/baseline.txt" - <<<"$now" | awk '/^[<>]/ && !seen[$2]++ {print $2}') && exit
printf 'These pictures differ from their baselines:\n%s\n' "$changed" >&2
echo 'scripts/pictures shows how, and scripts/pictures --accept records them.' >&2
exit 1
