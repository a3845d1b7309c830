#!/usr/bin/env bash
# Makes sure that Swift and the headers of the libraries below are there.
# With arguments, it installs those Debian packages instead.
set -euo pipefail

install_packages() {
    local runner=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" = 0 ] || runner=(sudo "${runner[@]}")
    echo "Installing $*" >&2
    "${runner[@]}" apt-get update -qq </dev/null >&2
    "${runner[@]}" apt-get install -y -qq --no-install-recommends "$@" </dev/null >&2
}

if [ $# -gt 0 ]; then
    install_packages "$@"
    exit
fi

if ! command -v swift >/dev/null; then
    echo "reflow needs Swift 6.2 or later: https://www.swift.org/install" >&2
    exit 2
fi

# Each library as its name in pkg-config, in Debian and in Homebrew. macOS comes with those that have no formula.
libraries=(
    "libedit libedit-dev"
    "zlib zlib1g-dev"
    "harfbuzz libharfbuzz-dev harfbuzz"
    "icu-uc libicu-dev icu4c"
    "libcmark-gfm libcmark-gfm-dev cmark-gfm"
    "libcmark-gfm libcmark-gfm-extensions-dev"
    "libmicrohttpd libmicrohttpd-dev libmicrohttpd"
)

# What only pictures need: a program or a folder, and its package in Debian and in Homebrew.
artwork=(
    "rsvg-convert librsvg2-bin librsvg"
    "fc-match fontconfig fontconfig"
    "pdftocairo poppler-utils poppler"
    "/usr/share/fonts/opentype/inter fonts-inter font-inter"
    "/usr/share/bootstrap-icons bootstrap-icons"
)

missing=()
for library in "${libraries[@]}"; do
    read -r module package formula <<<"$library"
    if [ "$(uname)" = Darwin ]; then
        [ -z "$formula" ] || brew list "$formula" >/dev/null 2>&1 || missing+=("$formula")
    else
        pkg-config --exists "$module" 2>/dev/null || missing+=("$package")
    fi
done

for need in "${artwork[@]}"; do
    read -r thing package formula <<<"$need"
    if [ "$(uname)" = Darwin ]; then
        [ -z "$formula" ] || ! command -v brew >/dev/null || brew list "$formula" >/dev/null 2>&1 || missing+=("$formula")
    elif command -v apt-get >/dev/null; then
        [ -d "$thing" ] || command -v "$thing" >/dev/null || missing+=("$package")
    fi
done

if [ ${#missing[@]} = 0 ]; then
    exit 0
elif [ "$(uname)" = Darwin ] && command -v brew >/dev/null; then
    brew install "${missing[@]}" >&2
elif command -v apt-get >/dev/null; then
    install_packages pkg-config "${missing[@]}"
else
    echo "reflow needs ${missing[*]}, or your system's packages for the same. Install them and run this again." >&2
    exit 2
fi
