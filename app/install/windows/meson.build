icon_images = []
foreach side : ['16', '24', '32', '48', '64', '256']
  icon_images += custom_target(
    input: '../staircase.svg',
    output: 'icon-' + side + '.png',
    command: [find_program('rsvg-convert'), '--width', side, '--height', side, '--output', '@OUTPUT@', '@INPUT@'],
  )
endforeach
icon = custom_target(
  input: icon_images,
  output: 'staircase.ico',
  command: [find_program('icotool'), '--create', '--output', '@OUTPUT@', '@INPUT@'],
)

version = meson.project_version()
resources = import('windows').compile_resources(
  configure_file(
    input: 'staircase.rc',
    output: 'staircase.rc',
    configuration: {'VERSION': version, 'NUMBERS': version.replace('.', ',')},
  ),
  include_directories: include_directories('.'),
  depends: icon,
  depend_files: 'staircase.manifest',
)

# Windows gives a program a console always or never, and a terminal waits only for the first kind.
# So it is linked both ways. The zip has the second as staircase.com, which a terminal tries first.
program = ['../../main.c', resources]
staircase = executable('staircase', program, dependencies: [cli, sdl], win_subsystem: 'windows')
console_staircase = executable('staircase-console', program, dependencies: [cli, sdl])
alias_target('installable', staircase, console_staircase)
