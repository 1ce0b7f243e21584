foreach name : ['ten_points', 'animation', 'practice', 'positions', 'interruptions']
  test(
    name,
    executable(name, name + '.c', 'sitting.c', dependencies: [support_dep, board_model_dep]),
    suite: name == 'interruptions' ? ['gui', 'threads'] : 'gui',
    timeout: 300,
  )
endforeach

if gtk_dep.found()
  test('flags', find_program('flags.sh'), args: mancala_board, suite: 'gui', timeout: 300)
  test('window', find_program('window.sh'), args: mancala_board, suite: 'gui', timeout: 1200)
endif
