# shellcheck shell=bash
# The builds with sanitizers. The caller sets `root` to the top of the sources.
. "${root:?}/examples/setup.sh"

# configure_sanitized NAME SANITIZERS C-FLAGS [MESON-OPTION...]
configure_sanitized() {
    need gcc libc6-dev meson ninja-build pkg-config check clang libclang-rt-14-dev lld llvm
    # UBSan's checks put the smallest helpers over the usual limit for inlining, and then no kernel
    # sheds the code for options that it pins.
    local flags="-fno-sanitize-recover=all -gline-tables-only -mllvm -inlinehint-threshold=500 $3"
    CC=clang CC_LD=lld configure "$root/build/$1" -Dwerror=true -Dtests=enabled -Ddocs=disabled \
        -Djoined=true -Db_sanitize="$2" -Db_lundef=false -Dc_args="$flags" "${@:4}"
}

# build/asan serves both the tests and the fuzzers.
configure_asan() {
    need libgtk-4-dev
    # Tracing comparisons would take most of the time, and the dictionary gives what it would find.
    # Clang 14 does not look for use after return unless asked at run time, so that code is left out.
    local flags='-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp'
    flags+=' -fsanitize-address-use-after-return=never'
    configure_sanitized asan address,undefined "$flags" -Doptimization=1 -Dboard=enabled
}

# TSan makes a call for each access to memory, and a vectorised loop has fewer of those.
configure_tsan() {
    configure_sanitized tsan thread '' -Doptimization=2
}
