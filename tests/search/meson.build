foreach name, suites : {
  'analysis': ['search', 'threads'],
  'levels': ['search'],
  'solver': ['search', 'threads'],
}
  test(
    name,
    executable(name, name + '.c', dependencies: [support_dep, mancala_internal_dep]),
    suite: suites,
    timeout: 600,
  )
endforeach

# Solves Kalah(6,4) for every move, twice: too long under a sanitizer.
if get_option('b_sanitize') == 'none'
  test(
    'solved',
    executable('solved', 'solved.c', dependencies: [support_dep, mancala_dep]),
    suite: 'search',
    timeout: 1200,
  )
endif
