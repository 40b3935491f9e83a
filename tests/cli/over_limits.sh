# shellcheck shell=sh
# Writes inputs that are over each limit into the working folder, and prints a line for each: what
# the refusal must say, a tab, and the arguments. A test checks the words, and a benchmark the time.
set -eu
lines() { { yes "$1" || true; } | head -n "$2"; }
word() { lines "$1" "$2" | tr -d '\n'; }
over() { printf '%s\t%s\n' "$1" "$2"; }

printf 'GIF89a\377\377\377\377\0\0\0' >wide.gif
over '16,384 pixels on a side' 'diff wide.gif wide.gif'
over '16,384 pixels on a side' 'render ball --scale 26 -o a.png'
over '16,384 pixels on a side' 'render ball --ticks 9999 --sheet -o a.png'
over '64,000,000 pixels' "trace ball --set 'scene={width=9000, height=9000}'"
over '64,000,000 pixels' 'render ball --vary ball.x=1:900:1 --grid 20 -o a.png'

over '100,000,000 ticks' "trace player --keys 'repeat 2; 99999999; end'"
over '1,000,000 frames' 'render ball --ticks 1000001 -o f'
over '1,000,000 frames' "render ball --vary ball.x=1:5000:1 -o '{run}/'"
over '100,000,000 runs' 'sweep ball --vary ball.x=1:20000:1 --vary ball.y=1:20000:1'

seq 10001 | sed "s/.*/actors.a&.kind = 'ball'/" >actors.toml
seq 500000 | sed "s/.*/actors.a& = { kind = 'ball', squash.depth = 0 }/" >crowd.toml
over '10,000 actors' 'trace actors.toml'
over '10,000 actors' 'trace crowd.toml'

echo "<map width='5000' height='5000' tilewidth='1' tileheight='1'/>" >wide.tmx
{ echo "level.tiles = '''" && lines "$(word . 5000)" 12000 && echo "'''"; } >wide.toml
over '16,000,000 cells' 'trace ball --set level.map=wide.tmx'
over '16,000,000 cells' 'trace wide.toml'

lines '1 J;1' 5000001 >busy.keys
{ echo tick,jump && seq 10000001 | sed '1~2s/$/,1/'; } >busy.csv
over '10,000,000 changes of buttons' 'trace player -i busy.keys'
over '10,000,000 changes of buttons' 'trace player -i busy.csv'

lines '' 67108865 >large.txt
over '64 MiB' 'trace large.txt'
over '64 MiB' 'trace player -i large.txt'
over '64 MiB' 'trace player --set player.sprite.sheet=large.txt'
over '64 MiB' 'trace ball --set level.map=large.txt'
echo "check.frames = [$(word 1, 5000000)]" >long.toml
over '1,000,000 keys and values' 'trace long.toml'

{ lines 'repeat 1' 65 && lines end 65; } >deep.keys
echo "a = $(word '[' 100000)" >deep.toml
echo "$(word a. 100000)a = 1" >dotted.toml
for i in $(seq 70); do echo "extends = '$((i + 1)).toml'" >"$i.toml"; done
word '{"a":' 100000 >deep.json
{ word '<a>' 100000 && word '</a>' 100000; } >deep.tmx
{ echo "<map>$(word '<group>' 70)$(word '</group>' 70)</map>"; } >groups.tmx
{
  echo "extends = 'player'" && echo "actors.player.behaviour = '''"
  for i in $(seq 70); do printf "%${i}s%s\n" '' invert; done
  echo "'''"
} >tree.toml
over '64 levels' 'trace player -i deep.keys'
for scene in deep dotted 1 tree; do over '64 levels' "trace $scene.toml"; done
over '64 levels' 'trace player --set player.sprite.sheet=deep.json'
for map in deep groups; do over '64 levels' "trace ball --set level.map=$map.tmx"; done
