cmocka = dependency('cmocka', required: false, disabler: true)

layers = {
  'sim': {
    'needs': sim,
    'support': [
      'support/sim_dice.c',
      'support/sim_games.c',
      'support/sim_impartial.c',
      'support/sim_plain_search.c',
      'support/sim_positions.c',
      'support/sim_riffles.c',
      'support/sim_rules.c',
    ],
    'tests': [
      'base',
      'basin',
      'census',
      'census_estimates',
      'chances',
      'choices',
      'classic',
      'conformance',
      'dice_methods',
      'dice_races',
      'dice_reading',
      'dice_table',
      'dice_targets',
      'failing_rule',
      'gmp64',
      'graph',
      'guess',
      'impartial_conformance',
      'impartial_matches',
      'impartial_planes',
      'impartial_values',
      'near',
      'necklace',
      'necklace_notation',
      'notation',
      'own_rule',
      'partitions',
      'riffle_listing',
      'riffle_sampling',
      'riffle_values',
      'ring',
      'script_safety',
      'scripts',
      'sigma',
      'sort',
      'starts',
      'statistics',
      'tables',
      'trace',
      'tricks',
      'variants',
    ],
  },
  'render': {
    'needs': render,
    'support': [
      'support/render_layout.c',
      'support/render_stage.c',
    ],
    'tests': [
      'backends',
      'cycle_means',
      'cycle_rings',
      'cycles',
      'depths',
      'dice',
      'game_patterns',
      'games',
      'graph_gestures',
      'graph_near',
      'graph_picture',
      'graph_query',
      'guessing',
      'hiding',
      'markup',
      'images',
      'mark_reading',
      'marks',
      'math',
      'math_exports',
      'moves',
      'options',
      'painter',
      'play',
      'play_query',
      'play_scale',
      'plotted',
      'referents',
      'scene',
      'slides',
      'style',
      'table',
      'tricks',
      'typography',
      'variants',
      'views',
    ],
  },
  'app': {
    'needs': ui,
    'support': [
      'support/app_scratch.c',
      'support/app_sound.c',
      'support/app_window.c',
      'support/app_writing.c',
    ],
    'tests': [
      'archive',
      'built_in',
      'controls',
      'editing',
      'examples',
      'export_panel',
      'film_cache',
      'films',
      'games',
      'games_lecture',
      'glossary',
      'guessing',
      'image_files',
      'lecture_edits',
      'lectures',
      'models',
      'monkey',
      'panel',
      'recordings',
      'repainting',
      'scene_files',
      'presenting',
      'script_fields',
      'selection',
      'text_field',
      'solitaire_figures',
      'step_files',
      'steps',
      'style',
      'threads',
      'tour',
      'unsaved',
      'variants',
      'voice',
    ],
  },
}

# Each test links to its own layer and those below it, and no further.
support = []
foreach suite, layer : layers
  needs = [layer['needs'], cmocka]
  support += static_library('support_' + suite, layer['support'], dependencies: needs)
  foreach name : layer['tests']
    program = executable(
      suite + '_' + name,
      suite / name + '.c',
      link_with: support,
      dependencies: needs,
    )
    test(name, program, suite: suite, timeout: 300)
  endforeach
endforeach

wrap_reads = []
foreach reader : ['has', 'text', 'switch', 'choice', 'whole', 'real', 'fraction']
  wrap_reads += '-Wl,--wrap=settings_' + reader
endforeach
if compiler.has_link_argument(wrap_reads[0])
  program = executable(
    'render_build_reads',
    'render/build_reads.c',
    link_with: support,
    link_args: wrap_reads,
    dependencies: [render, cmocka],
  )
  test('build_reads', program, suite: 'render', timeout: 300)
endif

guarded = static_library('guarded', 'pictures/guarded.c', dependencies: io)
digest = executable('pictures_digest', 'pictures/digest.c', link_with: guarded, dependencies: io)
foreach name : ['layout', 'lecturing', 'robust']
  program = executable(
    'pictures_' + name,
    'pictures' / name + '.c',
    link_with: [guarded, support],
    dependencies: [io, cmocka],
  )
  test(name, program, args: meson.project_source_root(), suite: 'pictures', timeout: 600)
endforeach

subdir('windows')
if is_windows
  # The rest need a real ffmpeg, or POSIX.
  subdir_done()
endif

test('baseline', find_program('pictures/baseline.sh'), args: digest, suite: 'pictures', timeout: 300)

program = executable('app_sounds', 'app/sounds.c', link_with: support, dependencies: [ui, cmocka])
test('sounds', program, suite: 'app', timeout: 300)

foreach name : ['mac_keys', 'narration']
  program = executable('app_' + name, 'app' / name + '.c', link_with: support, dependencies: [sdl, cmocka])
  test(name, program, suite: 'app', timeout: 300)
endforeach

program = executable('app_viewer', 'app/viewer.c', link_with: support, dependencies: [viewer, cmocka])
test('viewer', program, suite: 'app', timeout: 300)

sweep = executable(
  'sweep_options',
  'sweep/commands.c',
  'sweep/sweep.c',
  link_with: support,
  dependencies: [cli, cmocka],
)
test('options', sweep, suite: 'sweep', timeout: 900)

# These run the real program.
scripts = {
  'cli': [
    'arguments',
    'basin',
    'census',
    'dice',
    'docs',
    'export_clicks',
    'export_encoders',
    'exhaustion',
    'export_films',
    'export_formats',
    'export_safety',
    'export_segments',
    'export_stills',
    'formulas',
    'game',
    'graph',
    'guess',
    'investigations',
    'limits',
    'narration',
    'notes',
    'orbit',
    'powerpoint',
    'recordings',
    'recurrence',
    'released',
    'rules',
    'statistics',
    'scripts',
    'steps',
    'table',
    'trick',
  ],
  'window': ['keyboards', 'play', 'speaker', 'survival', 'tour'],
}
foreach suite, names : scripts
  foreach name : names
    test(name, find_program(suite / name + '.sh'), args: staircase, suite: suite, timeout: 300)
  endforeach
endforeach
foreach depth : ['24', '16']
  script = find_program('window/repainting.sh')
  test('repainting_' + depth, script, args: [staircase, depth], suite: 'window', timeout: 300)
endforeach

test('layers', find_program('scripts/layers.sh'), args: files('../scripts/check-layers'), suite: 'scripts')
test('homebrew', find_program('scripts/homebrew.sh'), args: files('../scripts/run'), suite: 'scripts')

test('links', find_program('docs/links.py'), suite: 'docs')
foreach name : ['film', 'page']
  test(name, find_program('web' / name + '.py'), args: staircase, suite: 'web', timeout: 300)
endforeach

foreach name : ['basin', 'census', 'dice', 'graph', 'painter', 'patterns', 'play', 'riffles']
  program = executable(
    'bench_' + name,
    'bench' / name + '.c',
    dependencies: io,
    build_by_default: false,
  )
  benchmark(name, program, timeout: 900)
endforeach
program = executable(
  'bench_games',
  'bench/games.c',
  'support/sim_plain_search.c',
  dependencies: io,
  build_by_default: false,
)
benchmark('games', program, timeout: 900)
foreach name : ['window', 'talk', 'endless', 'pages']
  benchmark(name, find_program('bench' / name + '.sh'), args: staircase, timeout: 900)
endforeach
foreach name : ['film', 'lecture']
  benchmark(name, find_program('bench' / name + '.py'), args: staircase, timeout: 1800)
endforeach
benchmark('live', find_program('bench/live.py'), args: staircase, timeout: 900)
