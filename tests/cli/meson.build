# Meson itself runs on Python, so it is always there.
cli_python = find_program('python3')

foreach name : ['analysis', 'kalah_simple', 'match', 'play', 'replay', 'show', 'table', 'uci', 'usage']
  test(
    'cli-' + name.replace('_', '-'),
    cli_python,
    args: ['-B', files('test_' + name + '.py')],
    env: {'MANCALA': mancala_command.full_path(), 'KALAH_SIMPLE': kalah_simple.full_path()},
    depends: [mancala_command, kalah_simple],
    suite: 'cli',
    timeout: 300,
  )
endforeach
