# A project that gets the library through a wrap. ../run adds the wrap and the README's program.
project('consumer', 'c')
executable('readme', 'readme.c', dependencies: dependency('mancala', static: get_option('static')))
