# Makes Rust's other targets available: through rustup or, where that can fetch none, as a second
# toolchain from conda-forge. `.ci/run` sources this.
if ! timeout 300 rustup target add wasm32-unknown-unknown aarch64-apple-darwin x86_64-pc-windows-gnu; then
    version=1.96.0
    toolchain="${XDG_CACHE_HOME:-$HOME/.cache}/snake-ci/rust-$version"
    if [ ! -x "$toolchain/bin/cargo" ]; then
        micromamba create --yes --quiet --prefix "$toolchain" --override-channels --channel conda-forge \
            rust=$version rust-src=$version rust-std-{wasm32-unknown-unknown,aarch64-apple-darwin}=$version
    fi
    export PATH="$toolchain/bin:$PATH"
    export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
    # Two compilers would each rebuild all that the other had built.
    export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}/other-targets"

    # conda-forge has no standard library for MinGW, so it is built from its source.
    windows=x86_64-pc-windows-gnu
    libraries="$toolchain/lib/rustlib/$windows/lib"
    if [ ! -e "$libraries/rsend.o" ]; then
        scratch=$(mktemp -d)
        cargo init --quiet --lib --name empty "$scratch"
        (cd "$scratch" && RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Zforce-unstable-if-unmarked CARGO_TARGET_DIR=target \
            cargo build --release -Zbuild-std=std,panic_unwind,test --target $windows)
        mkdir -p "$libraries"
        cp "$scratch/target/$windows/release/deps/"lib*.{rlib,rmeta} "$libraries"
        rm -r "$scratch" "$libraries"/libempty-*
        for name in rsbegin rsend; do
            RUSTC_BOOTSTRAP=1 rustc --target $windows --emit=obj -o "$libraries/$name.o" \
                "$toolchain/lib/rustlib/src/rust/library/rtstartup/$name.rs"
        done
    fi
fi
