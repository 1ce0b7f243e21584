awk = find_program('awk')

guide = {}
foreach language : ['c', 'text']
  guide += {
    language: custom_target(
      output: 'guide.' + language,
      input: ['blocks.awk', meson.project_source_root() / 'docs/guide.md'],
      command: [awk, '-v', 'language=' + language, '-f', '@INPUT0@', '@INPUT1@'],
      capture: true,
    ),
  }
endforeach

test(
  'guide',
  find_program('check-guide'),
  args: [executable('guide', guide['c'], dependencies: mancala_dep), guide['text']],
  suite: 'docs',
)
