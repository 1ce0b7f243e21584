command_sources = files(
  'command.c',
  'drawing.c',
  'game_text.c',
  'input.c',
  'json.c',
  'output.c',
  'perft.c',
  'rules.c',
  'shared_flags.c',
  'show.c',
)
command_args = []
if host_machine.system() == 'windows'
  command_sources += files('windows_system.c')
else
  command_sources += files('posix_system.c')
  command_args += ['-D_DEFAULT_SOURCE', '-D_FILE_OFFSET_BITS=64']
endif

mancala_command = executable(
  'mancala',
  'main.c',
  command_sources,
  c_args: command_args,
  dependencies: [example_common_dep, threads],
  install: true,
  install_rpath: install_rpath,
)
