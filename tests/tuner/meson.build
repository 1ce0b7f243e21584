executable(
  'tuner',
  'main.c',
  'model.c',
  'self_play.c',
  dependencies: [mancala_internal_dep, cc.find_library('m', required: false)],
)
