test(
  'cgroup',
  executable('cgroup', 'cgroup.c', dependencies: [support_dep, mancala_internal_dep]),
  suite: 'platform',
)
