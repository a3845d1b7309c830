#!/usr/bin/env bash
# Checks the format of every Swift file, and lints the scripts. Needs shellcheck, ruff, mypy and biome.
set -euo pipefail
cd "$(dirname "$0")/.."

swift format lint --strict --parallel --recursive Package.swift Sources Tests Scripts
find Scripts -name '*.sh' -exec shellcheck .ci/run {} +
biome check --error-on-warnings --config-path Scripts/biome.json Sources/ReflowRender/Web/Assets
if [ -n "$(find Scripts -name '*.py' -print -quit)" ]; then
    ruff check Scripts
    mypy --strict Scripts
fi
