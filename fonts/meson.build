embed = executable('embed', '../scripts/embed.c', native: true)

font_sources = custom_target(
  output: 'font_files.c',
  # In the order of FontFile in render/draw/embedded.h.
  input: [
    'Inter-Regular.otf',
    'Inter-SemiBold.otf',
    'Inter-Italic.otf',
    'Inter-SemiBoldItalic.otf',
    'STIXGeneral-Regular.otf',
    'STIXTwoMath-Regular.otf',
  ],
  command: [embed, '@OUTPUT@', 'font_files', '@INPUT@'],
)
