bench = executable(
  'bench',
  'main.c',
  'workloads.c',
  c_args: '-D_DEFAULT_SOURCE',
  dependencies: mancala_dep,
)
foreach table : ['presets', 'scaling', 'engine']
  benchmark(table, bench, args: table, timeout: 600, verbose: true)
endforeach
