# Turns a page of the manual into a script. Its `sh` blocks are run in order, and a block whose first
# line is a comment with a file's name, such as "# jump.toml", is first saved as that file.
# With -v blocks=bash, it takes those blocks instead, which are for the folder of a game. `play` is left
# out, since it waits for a player.
BEGIN {
  print "set -e"
  if (!blocks) blocks = "sh"
}
/^```/ {
  if (saving) print "END_OF_FILE"
  saving = 0
  language = inside ? "" : substr($0, 4)
  first = inside = !inside
  next
}
first && language != "sh" && /^# [a-z_-]+\.[a-z]+$/ { print "cat >" $2 " <<'END_OF_FILE'"; saving = 1 }
{ first = 0 }
language == "sh" { sub(/^scripts\/run /, "hazumi ") }
saving || (language == blocks && !/^(scripts\/|hazumi play )/) { print }
