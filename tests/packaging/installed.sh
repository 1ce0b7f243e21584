# shellcheck shell=bash
# Checks on an installed library, as a program outside the project sees it. Needs checks.sh.
: "${root:?}" "${scratch:?}"

# check_installation PREFIX LIBDIR
check_installation() {
    local prefix=$1
    local libdir=$1/$2
    local -x PKG_CONFIG_PATH=$libdir/pkgconfig
    local -x LD_LIBRARY_PATH=
    check installs_every_file
    check versions_agree
    check has_its_soname
    check needs_libc_alone
    check exports_what_the_headers_declare
    check archive_keeps_to_its_prefixes
    check headers_compile_alone "${CC:-cc}" c c99
    check headers_compile_alone "${CXX:-c++}" c++ c++11
    check one_header_includes_the_rest
    check links_from_cxx
    check readme_program_links_shared
    check readme_program_links_static
    check programs_find_the_library
}

# build_with COMPILER SOURCE [--static]: makes $scratch/program by pkg-config's flags alone.
build_with() {
    local flags
    # shellcheck disable=SC2162 # pkg-config puts a backslash before a space in a path
    read -a flags < <(pkg-config --cflags --libs ${3:+"$3"} mancala)
    "$1" -Wall -Wextra -pedantic -Werror -o "$scratch/program" "$2" "${flags[@]}" ${3:+-static}
}

installs_every_file() {
    ls "$libdir"/{libmancala.so,libmancala.so.1,libmancala.a,pkgconfig/mancala.pc} \
        "$prefix"/{bin/mancala,share/man/man?/mancala.?}
    diff -r "$root/include/mancala" "$prefix/include/mancala"
}

versions_agree() {
    same "$(project_version)" "$(pkg-config --modversion mancala)"
    build_with "${CC:-cc}" "$root/tests/packaging/version.c"
    same "$(project_version) $(project_version)" "$(LD_LIBRARY_PATH=$libdir "$scratch/program")"
}

has_its_soname() {
    readelf -d "$libdir/libmancala.so" | grep -F 'soname: [libmancala.so.1]'
}

needs_libc_alone() {
    same libc "$(needed_by "$libdir/libmancala.so" | sed 's/\.so.*//')"
}

exports_what_the_headers_declare() {
    local exported
    exported=$(nm -D --defined-only "$libdir/libmancala.so" | awk '$2 != "A" { print $3 }')
    refused grep -v '@@MANCALA_1\.[0-9]*$' <<<"$exported"
    same "$(public_functions)" "$(cut -d@ -f1 <<<"$exported" | sort)"
}

archive_keeps_to_its_prefixes() {
    same $'mancala\nmcl' "$(nm -g --defined-only "$libdir/libmancala.a" |
        awk 'NF == 3 { sub(/_.*/, "", $3); print $3 }' | sort -u)"
}

# headers_compile_alone COMPILER LANGUAGE STANDARD. Twice each, which tries the include guard.
headers_compile_alone() {
    local header
    for header in "$prefix"/include/mancala/*.h; do
        printf '#include <mancala/%s>\n' "${header##*/}" "${header##*/}" |
            "$1" -x "$2" -std="$3" -Wall -Wextra -Wundef -pedantic -Werror -fsyntax-only \
                -I"$prefix/include" -
    done
}

one_header_includes_the_rest() {
    cd "$prefix/include" || return
    same "$(printf '#include <%s>\n' mancala/*.h | grep -v /mancala.h | sort)" \
        "$(grep '^#include' mancala/mancala.h | sort)"
}

# Naming every function shows that each has C linkage.
links_from_cxx() {
    {
        echo '#include <mancala/mancala.h>'
        echo 'void (*functions[])() = {'
        public_functions | sed 's/.*/reinterpret_cast<void (*)()>(&),/'
        echo '}; int main() {}'
    } >"$scratch/all.cc"
    build_with "${CXX:-c++}" "$scratch/all.cc"
}

readme_program_links_shared() {
    readme_block c >"$scratch/readme.c"
    build_with "${CC:-cc}" "$scratch/readme.c"
    needed_by "$scratch/program" | grep -x libmancala.so.1
    prints_as_in_readme env LD_LIBRARY_PATH="$libdir" "$scratch/program"
}

readme_program_links_static() {
    readme_block c >"$scratch/readme.c"
    build_with "${CC:-cc}" "$scratch/readme.c" --static
    same '' "$(needed_by "$scratch/program")"
    prints_as_in_readme "$scratch/program"
}

# From a copy of the prefix, so that neither the build tree nor a fixed path can be what serves.
programs_find_the_library() {
    local program moved=$scratch/moved
    rm -rf "$moved"
    cp -a "$prefix" "$moved"
    for program in "$moved"/bin/*; do
        ldd "$program" | grep -F "libmancala.so.1 => $(realpath "$moved")/"
    done
    "$moved/bin/mancala" --version | grep -F "$(project_version)"
}
