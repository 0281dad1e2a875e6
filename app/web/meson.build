# Plain C, which the tests also build for this machine.
viewer_sources = files('input.c', 'link.c', 'status.c', 'viewer.c')

if is_web
  subdir('browser')
endif
