mpi = dependency('mpi', language: 'c', required: get_option('mpi'), include_type: 'system')
if not mpi.found()
  subdir_done()
endif

mancala_mpi = executable(
  'mancala-mpi',
  'layers.c',
  'main.c',
  'pieces.c',
  'ranks.c',
  objects: mancala_command.extract_objects(command_sources),
  c_args: command_args,
  include_directories: include_directories('../mancala'),
  dependencies: [example_common_dep, threads, mpi, cc.find_library('m', required: false)],
  override_options: no_unity,
  install: true,
  install_rpath: install_rpath,
)
