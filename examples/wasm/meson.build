# A reactor has no main(): it exports the API, and the allocator for passing arguments to it.
executable(
  'mancala',
  objects: library_objects,
  link_args: ['-mexec-model=reactor', '-Wl,--export-dynamic,--export=malloc,--export=free'],
  link_language: 'c',
  name_suffix: 'wasm',
)
