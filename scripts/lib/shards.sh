# shellcheck shell=sh
# What the scheduler scripts share. Each takes: OUT.csv SHARDS SCENE [options of hazumi sweep]

quoted() {
  printf "'%s'" "$(printf '%s\n' "$1" | sed "s/'/'\\\\''/g")"
}

# Sets $out, $shards and $work, and writes $work/task, which does the shard that it is given.
# A shard's file appears only when it is complete, so one that exists is done.
prepare_shards() {
  case "${2:-}" in '' | 0* | *[!0-9]*) set -- ;; esac
  if [ $# -lt 3 ]; then
    echo "usage: $0 OUT.csv SHARDS SCENE [options of hazumi sweep]" >&2
    exit 2
  fi
  case $1 in /*) out=$1 ;; *) out=$PWD/$1 ;; esac
  shards=$2 work=$out.shards
  shift 2

  binary=$(command -v "${HAZUMI:-hazumi}" || echo "$(cd "$(dirname "$0")" && pwd)/run")
  task="#!/bin/sh
cd $(quoted "$PWD") && exec $(quoted "$binary") sweep"
  # shellcheck disable=SC2016 # the task fills it in
  threads='--jobs "${SLURM_CPUS_PER_TASK:-1}"'
  for word; do
    case $word in -j* | -qj* | --jobs | --jobs=*) threads= ;; esac
    if [ -f "${word#*=}" ] && [ "$(realpath -- "${word#*=}")" = "$(realpath -q -- "$out")" ]; then
      echo "$0: $out is one of the sweep's inputs, and would be written over" >&2
      exit 2
    fi
    task="$task $(quoted "$word")"
  done
  task="$task --quiet $threads --shard \"\$1/$shards\" -o $(quoted "$work")/\"\$1.csv\""

  if [ -e "$work/task" ] && [ "$(cat "$work/task")" != "$task" ]; then
    echo "$0: $work holds part of another sweep; remove it to start this one" >&2
    exit 2
  fi
  # A shard of next to no runs shows a mistake in the options, and how the output begins.
  opening=$("$binary" sweep "$@" --quiet --shard 1/100000000 -o -) || exit 2
  mkdir -p "$work"
  printf '%s\n' "$task" >"$work/task"
  chmod +x "$work/task"
}

missing_shards() {
  for shard in $(seq "$shards"); do [ -e "$work/$shard.csv" ] || echo "$shard"; done
}

# shards_from LINE: every shard, from that line on.
shards_from() {
  for shard in $(seq "$shards"); do tail -n "+$1" "$work/$shard.csv" || exit 2; done
}

merge_shards() {
  if [ -n "$(missing_shards)" ]; then
    echo "$0: some shards failed; run the same command again to do only those" >&2
    exit 2
  fi
  case $opening in
    run,*) head -n 1 "$work/1.csv" && shards_from 2 ;;
    \[*) echo '[' && shards_from 2 | sed '/^]$/d; s/,$//' | sed '$!s/$/,/' && echo ']' ;;
    *) shards_from 1 ;;
  esac >"$work/merged" || exit 2
  mv "$work/merged" "$out"
  rm -r "$work"
}
