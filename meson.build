project(
  'staircase',
  'c',
  version: '0.1.0',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized'],
)

compiler = meson.get_compiler('c')
add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-DSTAIRCASE_VERSION="@0@"'.format(meson.project_version()),
  compiler.get_supported_arguments(
    # A fused multiply-add rounds differently, and pictures must not depend on the processor.
    '-ffp-contract=off',
    '-fno-math-errno',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wno-missing-field-initializers',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
  ),
  language: 'c',
)
is_macos = host_machine.system() == 'darwin'
if is_macos
  # With _XOPEN_SOURCE alone, Apple's headers hide flock and the count of processors.
  add_project_arguments('-D_DARWIN_C_SOURCE', language: 'c')
endif
is_windows = host_machine.system() == 'windows'
if is_windows
  add_project_arguments('-D_POSIX_C_SOURCE=200809L', '-D_FILE_OFFSET_BITS=64', language: 'c')
  # Every thread then has as large a stack as on Linux.
  add_project_link_arguments('-Wl,--stack,8388608', language: 'c')
endif
root = include_directories('.')
# scripts/web builds only the viewer of a live web page.
is_web = host_machine.system() == 'emscripten'

subdir('fonts')
subdir('sim')
subdir('render')
subdir('app/web')
if not is_web
  subdir('app')
  subdir('tests')
endif
