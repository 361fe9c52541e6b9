#!/usr/bin/env bash
# packaging/check_traces.sh LEVEL [SCRIPT]
# Plays LEVEL, a path within assets/, with each of the three packages in dist/, and fails unless the
# traces are the same byte for byte. With no SCRIPT, the solver finds one. It needs wine and Node.js.
set -euo pipefail
[[ $# == [12] ]] || { echo "Usage: $0 levels/NAME.tmx [SCRIPT]" >&2; exit 2; }
root=$(cd "$(dirname "$0")/.." && pwd)
program=$(sed -n 's/^project(\([^ )]*\).*/\1/p' "$root/CMakeLists.txt" | tr '[:upper:]' '[:lower:]')
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
script=${2:-$work/route.txt}
words=(sim "assets/$1" --input script.txt)

for archive in linux.tar.gz windows.zip web.zip; do
  target=${archive%%.*}
  mkdir "$work/$target"
  cmake -E chdir "$work/$target" cmake -E tar xf "$root/dist/$program-$archive"
  [[ $target == web ]] && folder=$work/$target || folder=$work/$target/$program
  [[ -f $script || ${2:-} ]] || "$folder/$program" solve "$folder/assets/$1" --out "$script"
  cp "$script" "$folder/script.txt"
  (
    cd "$folder"
    case $target in
      linux) "./$program" "${words[@]}" ;;
      windows) WINEDEBUG=-all wine "$program.exe" "${words[@]}" ;;
      web)
        echo 'var Module = {preRun: [() =>
          FS.writeFile("script.txt", require("fs").readFileSync("script.txt"))]};' |
          cat - "$program.js" >sim.cjs
        node sim.cjs "${words[@]}" ;;
    esac
  ) | cat >"$work/$target.trace"
  printf '%-8s %d ticks, last %s\n' "$target" "$(wc -l <"$work/$target.trace")" \
    "$(tail -n 1 "$work/$target.trace" | grep -o '"hash":"[^"]*"')"
done

[[ -s $work/linux.trace ]] || { echo "The script plays no ticks." >&2; exit 1; }
cd "$work"
cmp linux.trace windows.trace
cmp linux.trace web.trace
echo "The three traces are the same."
