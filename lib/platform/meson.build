platform_sources = files('draft.c', 'file.c')
threads = []
if system == 'windows'
  platform_sources += files('windows_file.c', 'windows_system.c')
elif system == 'wasi'
  platform_sources += files('posix_clock.c', 'posix_file.c', 'wasi_file.c', 'wasi_system.c')
else
  platform_sources += files('posix_clock.c', 'posix_file.c', 'unix_file.c', 'unix_system.c')
  platform_sources += files('cgroup.c')
  threads = dependency('threads')
endif
