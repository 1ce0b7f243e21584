subdir('bench')
subdir('tuner')
subdir('cross')

check_dep = dependency('check', required: tests_option)
if not check_dep.found()
  subdir_done()
endif

subdir('support')
subdir('rules')
subdir('board')
subdir('game')
subdir('text')
subdir('search')
subdir('table')
subdir('cli')
subdir('gui')
subdir('platform')
