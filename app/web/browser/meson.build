# The linker leaves out what of these reads and writes files.
window_sources = files(
  '../../core/builder.c',
  '../../core/clicker.c',
  '../../core/document.c',
  '../../core/list_state.c',
  '../../core/look_ahead.c',
  '../../core/model_cache.c',
  '../../core/notice.c',
  '../../core/playback.c',
  '../../core/playhead.c',
  '../../core/pointer.c',
  '../../core/scene_list.c',
  '../../core/simulation.c',
  '../../core/undo.c',
  '../../core/view_input.c',
  '../../core/viewport.c',
  '../../core/workspace.c',
  '../../core/workspace_steps.c',
  '../../io/lecture.c',
  '../../io/web/packed_steps.c',
  '../../platform/activity.c',
  '../../platform/clock.c',
  '../../platform/web/threads.c',
)

# Asyncify lets a thread give way in mid-call, and slows each function that might be on its stack
# just then. These libraries never call back into a build.
never_unwound = '__gmp*,*hb_*,*OT::*,*CFF::*,FT_*,ft_*,cff_*,cf2_*,tt_*,TT_*,sfnt_*,md_*,printf_core,fmt_fp'

executable(
  'viewer',
  'exports.c',
  'page_fonts.c',
  viewer_sources,
  window_sources,
  dependencies: render,
  link_args: [
    '-Os',
    '--no-entry',
    '--js-library=' + meson.current_source_dir() / 'imports.js',
    '-sENVIRONMENT=worker',
    '-sMODULARIZE',
    '-sEXPORT_NAME=createViewer',
    '-sFILESYSTEM=0',
    '-sDYNAMIC_EXECUTION=0',
    '-sWASM_BIGINT',
    '-sASYNCIFY',
    '-sASYNCIFY_REMOVE=' + never_unwound,
    '-sTOTAL_STACK=4MB',
    '-sINITIAL_MEMORY=64MB',
    '-sALLOW_MEMORY_GROWTH',
    '-sMAXIMUM_MEMORY=1GB',
  ],
  link_depends: 'imports.js',
)
