# Makes Rust's other targets available: through rustup or, where that can fetch none, as a second
# toolchain from conda-forge. `.ci/run` sources this.
targets=(wasm32-unknown-unknown x86_64-pc-windows-msvc aarch64-apple-darwin)

if ! timeout 120 rustup target add "${targets[@]}" 2>/dev/null; then
    version=1.96.0
    toolchain="${XDG_CACHE_HOME:-$HOME/.cache}/snake-ci/rust-$version"
    if [ ! -x "$toolchain/bin/cargo" ]; then
        libraries=("${targets[@]/#/rust-std-}")
        micromamba create --yes --quiet --prefix "$toolchain" --override-channels --channel conda-forge \
            "rust=$version" "rust-src=$version" "${libraries[@]/%/=$version}"
    fi
    export PATH="$toolchain/bin:$PATH"
    export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
    # Two compilers would each rebuild all that the other had built.
    export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}/other-targets"
fi
