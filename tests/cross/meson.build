# These need no Check, so they build for every platform. tests/cross/run runs them.
portable_programs = {
  'interchange': ['interchange.c', '../packaging/pins.c'],
  'run_vectors': ['../board/run_vectors.c', '../support/vectors.c'],
}
foreach name, sources : portable_programs
  executable(
    name,
    sources,
    include_directories: [public_includes, include_directories('..')],
    # Meson would wrap an archive in --start-group, which wasm-ld refuses.
    objects: system == 'wasi' ? library_objects : [],
    dependencies: system == 'wasi' ? [] : mancala_dep,
    build_by_default: meson.is_cross_build(),
  )
endforeach
