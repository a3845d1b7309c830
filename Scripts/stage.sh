#!/usr/bin/env bash
# Lays out an installed reflow in a folder: the executable, its libraries, what pictures need, the man page and the
# completions.
# Usage: stage.sh BINARY FOLDER
set -euo pipefail
binary=$1
folder=$2
private=$folder/lib/reflow

mkdir -p "$folder/bin" "$private" "$folder/share/man/man1" "$folder/share/bash-completion/completions" \
    "$folder/share/zsh/site-functions"

# Copies every library of some programs but those of the C and C++ runtimes, which have to be the system's own.
copy_libraries() {
    local target=$1
    shift
    ldd "$@" | sed -n 's|.* => \(/.*\) (0x.*|\1|p' | sort -u | while IFS= read -r library; do
        case ${library##*/} in
            libc.so* | libm.so* | libdl.so* | libpthread.so* | librt.so* | libresolv.so* | libgcc_s.so* | libstdc++.so*) ;;
            *) install -m 644 "$library" "$target/" ;;
        esac
    done
}

# Copies those of the programs, fonts and icons for pictures that this system has, each with its licence.
copy_artwork() {
    local target=$1 program path package
    rm -rf "$target"
    mkdir -p "$target/bin" "$target/lib" "$target/fonts" "$target/licences"
    for program in rsvg-convert fc-match; do
        path=$(command -v "$program") || continue
        install -m 755 "$path" "$target/bin/"
        copy_libraries "$target/lib" "$path"
    done
    [ ! -d /usr/share/bootstrap-icons/svg ] || cp -RL /usr/share/bootstrap-icons/svg "$target/icons"
    [ ! -d /usr/share/fonts/opentype/inter ] || cp /usr/share/fonts/opentype/inter/Inter-*.otf "$target/fonts/"
    for package in librsvg2-bin fontconfig bootstrap-icons fonts-inter; do
        [ ! -f "/usr/share/doc/$package/copyright" ] || cp "/usr/share/doc/$package/copyright" "$target/licences/$package"
    done
    cat >"$target/fonts.conf" <<'XML'
<fontconfig>
  <include ignore_missing="yes">/etc/fonts/fonts.conf</include>
  <dir prefix="relative">fonts</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
</fontconfig>
XML
}

# `install` replaces a file without writing into it, so a reflow that is running goes on.
install -m 755 "$binary" "$private/reflow"
if [ "$(uname)" != Darwin ]; then
    copy_libraries "$private" "$binary"
    copy_artwork "$private/drawing"
fi

rm -f "$folder/bin/reflow"
ln -s ../lib/reflow/reflow "$folder/bin/reflow"
"$binary" generate man >"$folder/share/man/man1/reflow.1"
"$binary" generate bash >"$folder/share/bash-completion/completions/reflow"
"$binary" generate zsh >"$folder/share/zsh/site-functions/_reflow"
