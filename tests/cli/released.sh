#!/usr/bin/env bash
# A script written against a release keeps working: each command of tests/app/released-commands.txt
# still ends with the same status, has every JSON value that it had, and begins its CSV with the
# same columns.
record=$(realpath "$(dirname "$0")/../app/released-commands.txt")
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

# A later release may add keys, and rows to a list of named things such as the rules.
# shellcheck disable=SC2016 # the variables are jq's
keeps='def keeps($old):
    . as $new
    | if ($old | type) != type then false
      elif type == "object" then all($old | keys[]; . as $key | $new | has($key) and (.[$key] | keeps($old[$key])))
      elif type != "array" then . == $old
      elif ($old[0] | objects | has("name")) // false then all($old[]; . as $row | any($new[]; keeps($row)))
      else length == ($old | length) and all(range(length); . as $i | $new[$i] | keeps($old[$i]))
      end;
    keeps($released)'

count=0
while read -r kind value; do
    case $kind in
    run)
        command=$value status=0
        rm -f out.*
        eval "staircase $command" >output 2>errors </dev/null || status=$?
        [[ ! -e out.csv ]] || mv out.csv output
        count=$((count + 1))
        ;;
    status) [[ $status == "$value" ]] || fail "$command ended with $status, not $value: $(<errors)" ;;
    json) jq -e --argjson released "$value" "$keeps" output >/dev/null || fail "$command gave $(<output)" ;;
    csv) [[ $(head -n 1 output), == "$value",* ]] || fail "$command has the header $(head -n 1 output)" ;;
    '' | '#') ;;
    *) fail "a line of $record begins with $kind" ;;
    esac
done <"$record"
((count >= 60)) || fail "only $count commands were found"
