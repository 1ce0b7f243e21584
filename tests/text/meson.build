foreach name : [
  'encodings',
  'files',
  'moves',
  'positions',
  'record_editing',
  'record_faults',
  'record_reading',
  'record_writing',
  'saved_games',
]
  test(
    name,
    executable(name, name + '.c', 'reading.c', dependencies: [support_dep, mancala_dep]),
    suite: 'text',
  )
endforeach
