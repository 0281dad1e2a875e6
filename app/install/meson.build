# What is installed beside the program. The manual page and the completion come from its tables.
describe = executable(
  'describe',
  'completion.c',
  'describe.c',
  'markup.c',
  'reference.c',
  dependencies: [cli, core],
)

data = get_option('datadir')
manual_page = custom_target(
  output: 'staircase.1',
  command: [describe, 'manual'],
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man1',
)
completion = custom_target(
  input: 'completion.bash',
  output: 'staircase',
  command: [describe, 'completion'],
  feed: true,
  capture: true,
  install: true,
  install_dir: data / 'bash-completion/completions',
)
alias_target('installable', staircase, manual_page, completion)

install_data('staircase.desktop', install_dir: data / 'applications')
install_data('staircase.svg', install_dir: data / 'icons/hicolor/scalable/apps')
install_data('staircase.xml', install_dir: data / 'mime/packages')
install_data('../../fonts/OFL.txt', '../../fonts/README.md', install_dir: data / 'doc/staircase/fonts')
install_subdir('../../docs', install_dir: data / 'doc/staircase')
install_subdir('../../screenshots', install_dir: data / 'doc/staircase')

test(
  'install',
  find_program('../../tests/install/files.sh'),
  args: [staircase, describe, meson.project_build_root()],
  depends: [manual_page, completion],
  suite: 'install',
)
