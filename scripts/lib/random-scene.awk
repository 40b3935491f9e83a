# Writes a golden case with random tiles, tuning and input: awk -v seed=N -f random-scene.awk
function between(low, high) {
  state = state * 48271 % 2147483647
  return low + (high - low) * state / 2147483647
}

function pick(words, list) { return list[int(between(1, split(words, list, " ") + 1))] }

function tune(key, low, high) { printf "%s = %.4f\n", key, between(low, high) }

BEGIN {
  state = seed * 7919
  print "scene = { width = 200, height = 120, ticks = 400, seed = " seed ", background = '" pick("#f6f3ec transparent") "' }"
  print "check = { every = 37, trace = true, scale = " pick("1 2 3") " }"
  print "hitstop = { hit = 4, land = 2, land_speed = 6 }"
  print "[camera]\nfollow = '" pick("player ball") "'\nshake.hit = 3"
  tune("lerp", 0.02, 0.5)

  print "[level]\nwalls = true\ntiles = '''"
  for (row = 0; row < 12; row++) {
    for (column = 0; column < 24; column++) printf "%s", row == 11 ? "#" : pick("# = . . . . . . . . . .")
    print ""
  }
  print "'''"

  print "[actors.ball]\nkind = 'ball'\ncolor = '#2f7fe0c0'\nsquash.style = '" pick("eased classic") "'"
  tune("radius", 2, 7); tune("vx", -6, 6); tune("restitution", 0.7, 1); tune("squash.recovery", 0.1, 0.9)

  print "[actors.player]\nkind = 'platformer'\nsnap = '" pick("floor round none") "'\nbuffer_ticks = 4"
  tune("gravity", 0.1, 0.8); tune("acceleration", 0.2, 1); tune("air_control", 0.5, 1); tune("fall_gravity", 1, 2)
  tune("squash.depth", 0, 0.6); tune("squash.stretch_max", 0, 0.4); tune("sprite.scale", 0.6, 1.4)
  printf "keys = '"
  for (span = 0; span < 40; span++) printf "%d %s; ", between(1, 20), pick("L R R,J L,J J X D,J")
  print "'"

  print "[actors.foe]\nkind = 'platformer'\nx = 40"
  print "behaviour = '''\nsequence\n  timeout 30\n    move_toward player 20\n  attack\n  chance 0.5\n  jump 9\n'''"
}
