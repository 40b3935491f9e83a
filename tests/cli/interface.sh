# shellcheck shell=sh
# Prints the names that users' scripts and scenes depend on, a line for each. It writes scratch files
# in the working folder.
set -eu
each() { sort -u | sed "s/^/$1 /"; }
json_keys() { grep -o '"[a-z_.]*":' | tr -d '":' | each "$1 --format json:"; }

for command in $(hazumi --help | sed -n '/^Examples/q; s/^  \([a-z]*\) .*/\1/p'); do
  hazumi "$command" --help | sed -n '/^Examples/q; s/^  \(\(-., \)\?--[a-z-]*\).*/\1/p' | tr ',' '\n' | tr -d ' ' | each "$command"
done
hazumi scenes --format csv --no-header | cut -d, -f1 | each scene
hazumi params --reference | awk '/^## / { table = $NF } /^\| [a-z]/ { print table, $2 }' | tr -d '\134' | each key
hazumi trace patrol --ticks 1 | sed -n 1p | tr ',' '\n' | grep -E '^(slime|camera)\.|^[a-z]*$' | each column
hazumi measure player --format csv | sed -n 1p | tr ',' '\n' | each metric

printf 'extends = "ball"\ncheck = { frames = 1, trace = true }\n' >a.toml
hazumi check --update a.toml --quiet
hazumi check a.toml --format json | json_keys check
hazumi diff a.golden a.golden --format json | json_keys diff
hazumi params ball --format json | json_keys params
{
  hazumi solve player --goal 'player.y < 200' --windows --format json
  hazumi solve player --goal 'player.y < 0' --ticks 2 --format json || true
} | json_keys solve
hazumi scenes --format json | json_keys scenes
hazumi sweep ball --vary ball.x=50 --metric ball.landings --format json | json_keys sweep
{
  hazumi fit ball --free ball.x=20:30 --target ball.landings=10 --format json
  hazumi fit ball --free ball.x=20:30 --match a.golden/trace.csv --format json
  hazumi trace player | hazumi fit player --free auto --match - --format json
} | json_keys fit
