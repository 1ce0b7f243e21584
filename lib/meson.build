library_sources = files(
  'base/error.c',
  'base/names.c',
  'base/output.c',
  'base/scanner.c',
  'base/status.c',
  'base/utf8.c',
  'board/ending.c',
  'board/kernels.c',
  'board/legal.c',
  'board/play.c',
  'board/position.c',
  'board/sowing.c',
  'game/batch.c',
  'game/events.c',
  'game/game.c',
  'game/moves.c',
  'game/playout.c',
  'game/query.c',
  'game/trail.c',
  'rules/describe.c',
  'rules/geometry.c',
  'rules/option_text.c',
  'rules/options.c',
  'rules/presets.c',
  'rules/rules.c',
  'rules/rules_text.c',
  'rules/ruleset.c',
  'text/encoding.c',
  'search/cache.c',
  'search/kalah_network.c',
  'search/network.c',
  'search/oware_network.c',
  'search/probe.c',
  'search/proofs.c',
  'search/run.c',
  'search/search.c',
  'search/solve.c',
  'search/solver.c',
  'table/acyclic.c',
  'table/build.c',
  'table/by_rows.c',
  'table/retrograde.c',
  'table/table.c',
  'table/table_file.c',
  'text/game_file.c',
  'text/move_text.c',
  'text/position_text.c',
  'text/record.c',
  'text/record_game.c',
  'text/record_notes.c',
  'text/record_read.c',
  'text/record_read_moves.c',
  'text/record_read_result.c',
  'text/record_read_tags.c',
  'text/record_split.c',
  'text/record_tags.c',
  'text/record_tokens.c',
  'text/record_write.c',
  'text/record_write_moves.c',
  'text/record_write_tags.c',
  'text/saved_game.c',
)

# Compiled once for each kernel: see board/kernels.h.
kernel_sources = files(
  'game/batch_kernel.c',
  'game/perft_kernel.c',
  'game/playout_kernel.c',
  'game/trail_kernel.c',
  'search/prover_kernel.c',
  'search/tree_kernel.c',
  'table/expand_kernel.c',
)

private_includes = [public_includes, include_directories('.')]
library_args = ['-D_DEFAULT_SOURCE', '-D_FILE_OFFSET_BITS=64', '-DMANCALA_BUILDING']
library_args += cc.get_supported_arguments('-fno-semantic-interposition')

# What a program that uses this build must be compiled with: see MANCALA_API.
user_args = []
if system == 'windows' and get_option('default_library') == 'static'
  user_args = ['-DMANCALA_STATIC']
endif
library_args += user_args

subdir('platform')

kernel_objects = []
foreach kernel : ['kalah', 'oware', 'narrow', 'wide', 'general']
  kernel_objects += static_library(
    'kernel-' + kernel,
    kernel_sources,
    c_args: library_args + ['-DFOR_' + kernel.to_upper()],
    include_directories: private_includes,
    gnu_symbol_visibility: 'hidden',
    pic: system != 'wasi',
  ).extract_all_objects(recursive: false)
endforeach

export_args = []
version_script = files('mancala.map')
if system == 'darwin'
  export_args = ['-Wl,-exported_symbol,_mancala_*']
elif system not in ['windows', 'wasi']
  export_args = ['-Wl,--version-script=' + meson.current_source_dir() / 'mancala.map']
endif

libmancala = library(
  'mancala',
  library_sources,
  platform_sources,
  objects: kernel_objects,
  c_args: library_args,
  include_directories: private_includes,
  dependencies: threads,
  gnu_symbol_visibility: 'hidden',
  link_args: export_args,
  link_depends: version_script,
  version: meson.project_version(),
  install: true,
)

mancala_dep = declare_dependency(
  compile_args: user_args,
  include_directories: public_includes,
  link_with: libmancala,
)
meson.override_dependency('mancala', mancala_dep)

# For tests that reach inside the library or replace its allocator.
library_objects = libmancala.extract_all_objects(recursive: true)
mancala_internal_dep = declare_dependency(
  compile_args: '-DMANCALA_STATIC',
  include_directories: private_includes,
  link_with: static_library('internal', objects: library_objects, build_by_default: false),
  dependencies: threads,
)
