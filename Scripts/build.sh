#!/usr/bin/env bash
# Builds reflow for release, and prints the path of the executable.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

"$root/Scripts/set-up.sh"
swift build --package-path "$root" -c release -debug-info-format none --product reflow </dev/null >&2
echo "$root/.build/release/reflow"
