#!/usr/bin/env bash
# Compiles the tests' programs with swiftc, and records beside each what it prints. Without arguments, all of them.
set -euo pipefail

[ $# -gt 0 ] || set -- "$(dirname "$0")"/../Tests/*/Programs/*.txt
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for program in "$@"; do
    { echo 'import Foundation'; cat "$program"; } >"$scratch/main.swift"
    swiftc -suppress-warnings -enable-bare-slash-regex "$scratch/main.swift" -o "$scratch/main"
    TZ=UTC "$scratch/main" >"${program%.txt}.output"
done
