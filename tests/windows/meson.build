# The native build has the stand-in too, to say which frames are right.
stand_in = executable('ffmpeg', 'ffmpeg.c', is_windows ? resources : [], build_by_default: false)
if not is_windows
  subdir_done()
endif

child = executable('child', 'child.c', dependencies: platform)
foreach name : ['files', 'paths', 'processes']
  program = executable(name, name + '.c', resources, link_with: support, dependencies: [ui, cmocka])
  test(name, program, depends: [child, stand_in], suite: 'windows', timeout: 300)
endforeach

# These run what is in the zip, and compare it with the native program.
arguments = [meson.project_source_root() / '.build/app/staircase', meson.project_build_root()]
foreach name : ['package', 'results', 'terminal', 'films', 'window']
  test(
    name,
    find_program(name + '.sh'),
    args: arguments,
    depends: [child, stand_in, digest],
    # It starts Wine afresh, on a display of its own.
    is_parallel: name != 'window',
    suite: 'windows',
    timeout: 600,
  )
endforeach
