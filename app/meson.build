io_sources = files(
  'io/builtin.c',
  'io/export.c',
  'io/film/clip.c',
  'io/film/codec.c',
  'io/film/cut.c',
  'io/film/encoder.c',
  'io/film/film.c',
  'io/film/pipeline.c',
  'io/film/stock.c',
  'io/format.c',
  'io/job.c',
  'io/lecture.c',
  'io/lecture_read.c',
  'io/lecture_write.c',
  'io/paths.c',
  'io/recording.c',
  'io/safe_file.c',
  'io/still.c',
  'io/text_file.c',
  'io/threads.c',
)

core_sources = files(
  'core/clicker.c',
  'core/commands.c',
  'core/desk.c',
  'core/document.c',
  'core/errands.c',
  'core/export_errands.c',
  'core/exporter.c',
  'core/frame_log.c',
  'core/playhead.c',
  'core/pointer.c',
  'core/scene_list.c',
  'core/simulation.c',
  'core/undo.c',
  'core/workspace.c',
)

ui_sources = files(
  'ui/chooser.c',
  'ui/editor.c',
  'ui/export_sheet.c',
  'ui/field.c',
  'ui/help_sheet.c',
  'ui/icons.c',
  'ui/lecture_list.c',
  'ui/menu.c',
  'ui/option_row.c',
  'ui/panel.c',
  'ui/sheet.c',
  'ui/status.c',
  'ui/surface.c',
  'ui/top_bar.c',
  'ui/transport.c',
  'ui/ui.c',
  'ui/widgets.c',
)

sdl_sources = files(
  'sdl/input.c',
  'sdl/lettering.c',
  'sdl/screen.c',
  'sdl/signals.c',
  'sdl/window.c',
  'sdl/x11.c',
)

cli_sources = files(
  'cli/arguments.c',
  'cli/census.c',
  'cli/cli.c',
  'cli/dice.c',
  'cli/export.c',
  'cli/graph.c',
  'cli/help.c',
  'cli/idle_options.c',
  'cli/orbit.c',
  'cli/rules.c',
  'cli/subcommand.c',
  'cli/terminal.c',
  'cli/trick.c',
  'cli/window.c',
)

lecture_sources = custom_target(
  output: 'lecture_files.c',
  # In the order of FLAG_LECTURE's choices in io/builtin.c.
  input: [
    'lectures/solitaire.stair',
    'lectures/variants.stair',
    'lectures/dice.stair',
    'lectures/tricks.stair',
  ],
  command: [embed, '@OUTPUT@', 'lecture_files', '@INPUT@'],
)

io_needs = [render, dependency('threads')]
io = declare_dependency(
  link_with: static_library('io', io_sources, lecture_sources, dependencies: io_needs),
  dependencies: io_needs,
)
core = declare_dependency(
  link_with: static_library('core', core_sources, dependencies: io),
  dependencies: io,
)
ui = declare_dependency(
  link_with: static_library('ui', ui_sources, dependencies: core),
  dependencies: core,
)

sdl_needs = [ui]
foreach name : ['sdl2', 'SDL2_ttf']
  sdl_needs += dependency(name, include_type: 'system')
endforeach
x11 = dependency('x11', include_type: 'system', required: false)
sdl = declare_dependency(
  link_with: static_library(
    'sdl',
    sdl_sources,
    c_args: x11.found() ? ['-DHAVE_X11'] : [],
    dependencies: [sdl_needs, x11],
  ),
  dependencies: sdl_needs,
)

cli_needs = [io, dependency('jansson')]
cli = declare_dependency(
  link_with: static_library('cli', cli_sources, dependencies: cli_needs),
  dependencies: cli_needs,
)

staircase = executable('staircase', 'main.c', dependencies: [cli, sdl], install: true)

subdir('install')
