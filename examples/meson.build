subdir('mancala')
subdir('board')
