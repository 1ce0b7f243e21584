import('pkgconfig').generate(
  libmancala,
  name: 'mancala',
  description: 'Rules, opponents and solvers for the mancala family of games',
  extra_cflags: user_args,
)
