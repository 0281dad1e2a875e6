platform_sources = files(
  'platform/activity.c',
  'platform/clock.c',
  'platform/emergency.c',
  'platform/files.c',
  'platform/paths.c',
  'platform/process.c',
  'platform/safe_file.c',
  'platform/thread_pool.c',
  'platform/threads.c',
)

# Each system's folder has these.
foreach name : ['devices', 'files', 'paths', 'process', 'program', 'shell', 'signals', 'text_decoder']
  platform_sources += files('platform' / (is_windows ? 'windows' : 'posix') / name + '.c')
endforeach

io_sources = files(
  'io/export/beamer.c',
  'io/export/click_pages.c',
  'io/export/csv.c',
  'io/export/export.c',
  'io/export/film.c',
  'io/export/handout.c',
  'io/export/handout_layout.c',
  'io/export/job.c',
  'io/export/preview.c',
  'io/export/powerpoint.c',
  'io/export/slide_clip.c',
  'io/export/slide_words.c',
  'io/export/slides.c',
  'io/export/still.c',
  'io/export/still_file.c',
  'io/export/summary.c',
  'io/export/web_page.c',
  'io/export/web_viewer.c',
  'io/export/web_words.c',
  'io/film/cache.c',
  'io/film/chapters.c',
  'io/film/clip.c',
  'io/film/codec.c',
  'io/film/cue_text.c',
  'io/film/encoder.c',
  'io/film/ffmpeg.c',
  'io/film/frame_schedule.c',
  'io/film/pipeline.c',
  'io/film/segments.c',
  'io/film/soundtrack.c',
  'io/film/subtitles.c',
  'io/film/video.c',
  'io/film/video_spec.c',
  'io/format.c',
  'io/lecture.c',
  'io/lecture_comments.c',
  'io/lecture_correction.c',
  'io/lecture_edit.c',
  'io/lecture_lines.c',
  'io/lecture_link.c',
  'io/lecture_quotes.c',
  'io/lecture_read.c',
  'io/lecture_source.c',
  'io/lecture_write.c',
  'io/media/decode_jpeg.c',
  'io/media/decode_png.c',
  'io/media/image_file.c',
  'io/media/resolve.c',
  'io/media/sound.c',
  'io/pptx/archive.c',
  'io/pptx/package.c',
  'io/pptx/presentation.c',
  'io/recording/aligner.c',
  'io/recording/draw.c',
  'io/recording/fields.c',
  'io/recording/file_read.c',
  'io/recording/file_write.c',
  'io/recording/ink.c',
  'io/recording/mixer.c',
  'io/recording/recording.c',
  'io/recording/runs.c',
  'io/recording/sound.c',
  'io/recording/sound_lines.c',
  'io/recording/trim.c',
  'io/scene_media.c',
  'io/template.c',
  'io/text_file.c',
  'io/unsaved.c',
  'io/web/font_subsets.c',
  'io/web/html.c',
  'io/web/packed_steps.c',
)

core_sources = files(
  'core/annotator.c',
  'core/autosave.c',
  'core/clicker.c',
  'core/background.c',
  'core/builder.c',
  'core/command_lookup.c',
  'core/commands.c',
  'core/dialog.c',
  'core/document.c',
  'core/examples.c',
  'core/export_session.c',
  'core/exporter.c',
  'core/file_actions.c',
  'core/frame_log.c',
  'core/glossary.c',
  'core/glossary_lookup.c',
  'core/keyboard.c',
  'core/list_state.c',
  'core/look_ahead.c',
  'core/microphone.c',
  'core/model_cache.c',
  'core/notice.c',
  'core/playback.c',
  'core/playhead.c',
  'core/pointer.c',
  'core/presenter.c',
  'core/presenting_commands.c',
  'core/recorder.c',
  'core/recovery.c',
  'core/scene_edits.c',
  'core/scene_list.c',
  'core/session.c',
  'core/simulation.c',
  'core/sound_recorder.c',
  'core/step_writing.c',
  'core/tabs.c',
  'core/thumbnails.c',
  'core/tour.c',
  'core/undo.c',
  'core/view_input.c',
  'core/view_limits.c',
  'core/viewport.c',
  'core/workspace.c',
  'core/workspace_steps.c',
)

ui_sources = files(
  'ui/chooser.c',
  'ui/dock.c',
  'ui/audience.c',
  'ui/caret.c',
  'ui/editor.c',
  'ui/example_bar.c',
  'ui/export_sheet.c',
  'ui/field.c',
  'ui/glossary_page.c',
  'ui/help_sheet.c',
  'ui/icons.c',
  'ui/keys.c',
  'ui/lecture_list.c',
  'ui/marks_page.c',
  'ui/menu.c',
  'ui/microphone_button.c',
  'ui/more_page.c',
  'ui/option_row.c',
  'ui/overview.c',
  'ui/panel.c',
  'ui/panel_contents.c',
  'ui/recording_pane.c',
  'ui/sheet.c',
  'ui/scene_card.c',
  'ui/speaker.c',
  'ui/speaker_side.c',
  'ui/stage_editing.c',
  'ui/stage_pointer.c',
  'ui/status.c',
  'ui/step_list.c',
  'ui/surface.c',
  'ui/terms.c',
  'ui/script_field.c',
  'ui/text_area.c',
  'ui/text_lines.c',
  'ui/tip.c',
  'ui/tooltips.c',
  'ui/top_bar.c',
  'ui/tour_bar.c',
  'ui/transport.c',
  'ui/ui.c',
  'ui/widgets.c',
  'ui/words_page.c',
)

sdl_sources = files(
  'sdl/desktop.c',
  'sdl/capture.c',
  'sdl/displays.c',
  'sdl/input.c',
  'sdl/lettering.c',
  'sdl/narration.c',
  'sdl/screen.c',
  'sdl/window.c',
  'sdl/x11.c',
)

cli_sources = files(
  'cli/arguments.c',
  'cli/basin.c',
  'cli/census.c',
  'cli/census_cycles.c',
  'cli/depth_report.c',
  'cli/cli.c',
  'cli/deck.c',
  'cli/dice.c',
  'cli/export.c',
  'cli/find.c',
  'cli/game.c',
  'cli/game_list.c',
  'cli/game_position.c',
  'cli/game_report.c',
  'cli/game_values.c',
  'cli/graph.c',
  'cli/guess.c',
  'cli/guess_matrix.c',
  'cli/guess_next_card.c',
  'cli/guess_report.c',
  'cli/guess_scores.c',
  'cli/help.c',
  'cli/idle_options.c',
  'cli/orbit.c',
  'cli/orbit_values.c',
  'cli/recurrence.c',
  'cli/rules.c',
  'cli/size_note.c',
  'cli/subcommand.c',
  'cli/table.c',
  'cli/terminal.c',
  'cli/trick.c',
  'cli/window.c',
)

lecture_sources = custom_target(
  output: 'lecture_files.c',
  # In the order of FLAG_LECTURE's choices in io/lecture_source.c.
  input: [
    'lectures/solitaire.stair',
    'lectures/variants.stair',
    'lectures/dice.stair',
    'lectures/tricks.stair',
    'lectures/games.stair',
    'lectures/tour.stair',
  ],
  command: [embed, '@OUTPUT@', 'lecture_files', '@INPUT@'],
)

pptx_templates = custom_target(
  output: 'pptx_templates.c',
  input: [
    'io/pptx/parts/clip.xml',
    'io/pptx/parts/content-types.xml',
    'io/pptx/parts/core-properties.xml',
    'io/pptx/parts/layout.xml',
    'io/pptx/parts/master.xml',
    'io/pptx/parts/notes-master.xml',
    'io/pptx/parts/notes.xml',
    'io/pptx/parts/presentation-properties.xml',
    'io/pptx/parts/presentation.xml',
    'io/pptx/parts/relationships.xml',
    'io/pptx/parts/slide.xml',
    'io/pptx/parts/theme.xml',
    'io/pptx/parts/timing.xml',
  ],
  command: [embed, '@OUTPUT@', 'pptx_templates', '@INPUT@'],
)

python = import('python').find_installation()
still_code = files('io/web/page/page.css', 'io/web/page/page.js')
live_code = still_code + files(
  'io/web/page/live-controls.js',
  'io/web/page/live-pointer.js',
  'io/web/page/live.css',
  'io/web/page/live.js',
)
web_policies = []
foreach kind, code : {'still': still_code, 'live': live_code}
  web_policies += custom_target(
    output: kind + '-policy.txt',
    input: code,
    command: [python, files('../scripts/content-policy.py'), '@OUTPUT@', kind, '@INPUT@'],
  )
endforeach
web_files = custom_target(
  output: 'web_files.c',
  input: [
    'io/web/page/definitions.html',
    'io/web/page/foot.html',
    'io/web/page/head.html',
    'io/web/page/live-head.html',
    'io/web/page/live.html',
    'io/web/page/notes.html',
    'io/web/page/step.html',
    live_code,
    web_policies,
  ],
  command: [embed, '@OUTPUT@', 'web_files', '@INPUT@'],
)
viewer_files = custom_target(
  output: 'viewer_files.c',
  depfile: 'viewer_files.d',
  command: [python, files('../scripts/embed-viewer.py'), embed, '@OUTPUT@', '@DEPFILE@'],
)

platform_needs = [sim, dependency('threads')]
if is_windows
  platform_sources += files('platform/windows/console.c', 'platform/windows/launch.c', 'platform/windows/win32.c')
else
  platform_sources += files('platform/posix/conventions_@0@.c'.format(is_macos ? 'macos' : 'linux'))
  platform_needs += dependency('iconv')
endif
platform = declare_dependency(
  link_with: static_library('platform', platform_sources, dependencies: platform_needs),
  dependencies: platform_needs,
)

io_needs = [render, platform, dependency('jansson')]
io_needs += dependency('libzip', version: '>= 1.6', include_type: 'system')
io_needs += dependency('opus', include_type: 'system')
subsetter = dependency('harfbuzz-subset', version: '>= 3', include_type: 'system', required: false)
if subsetter.found()
  io_needs += declare_dependency(dependencies: subsetter, compile_args: '-DHAVE_HARFBUZZ_SUBSET')
endif
picture_fingerprint = custom_target(
  input: [
    sim_library.extract_all_objects(recursive: false),
    render_library.extract_all_objects(recursive: false),
    files('io/film/clip.c', 'io/film/frame_schedule.c', 'io/film/pipeline.c', 'io/film/soundtrack.c', 'io/media/sound.c'),
  ],
  output: 'picture_fingerprint.c',
  command: [python, files('../scripts/fingerprint.py'), '@OUTPUT@', '@INPUT@'],
)
embedded = [lecture_sources, picture_fingerprint, pptx_templates, web_files, viewer_files]
io = declare_dependency(
  link_with: static_library('io', io_sources, embedded, dependencies: io_needs),
  dependencies: io_needs,
)
core = declare_dependency(
  link_with: static_library('core', core_sources, dependencies: io),
  dependencies: io,
)
viewer = declare_dependency(
  link_with: static_library('viewer', viewer_sources, dependencies: core, build_by_default: false),
  dependencies: core,
)
ui = declare_dependency(
  link_with: static_library('ui', ui_sources, dependencies: core),
  dependencies: core,
)

sdl_needs = [ui]
foreach name : ['sdl2', 'SDL2_ttf']
  sdl_needs += dependency(name, include_type: 'system')
endforeach
# Homebrew's cairo brings X11 along, which a Mac's window does not use.
x11 = dependency(is_macos ? '' : 'x11', include_type: 'system', required: false)
xrandr = dependency(is_macos ? '' : 'xrandr', include_type: 'system', required: false)
sdl = declare_dependency(
  link_with: static_library(
    'sdl',
    sdl_sources,
    c_args: x11.found() and xrandr.found() ? ['-DHAVE_X11'] : [],
    dependencies: [sdl_needs, x11, xrandr],
  ),
  dependencies: sdl_needs,
)

cli = declare_dependency(
  link_with: static_library('cli', cli_sources, dependencies: io),
  dependencies: io,
)

if is_windows
  subdir('install/windows')
else
  staircase = executable('staircase', 'main.c', dependencies: [cli, sdl], install: true)
  subdir('install')
endif
