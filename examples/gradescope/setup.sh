#!/bin/bash
# Gradescope runs this once, as root, to make the autograder's image.
set -eu
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y gcc g++ libc6-dev make cmake pkg-config python3 \
    libjansson-dev libedit-dev libsqlite3-dev

cd "${AUTOGRADER:-/autograder}/source"
cmake -S nimsum -B build -DCMAKE_BUILD_TYPE=Release
cmake --build build --target nimsum_program --parallel "$(nproc)"
chmod 700 . # so that a submission cannot ask nimsum for its moves
