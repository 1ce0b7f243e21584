public_includes = include_directories('.')
install_subdir('mancala', install_dir: get_option('includedir'))
