import('pkgconfig').generate(
  libmancala,
  name: 'mancala',
  description: 'Rules, opponents and solvers for the mancala family of games',
)
