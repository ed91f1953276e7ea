cli_sources = files('canvas.c', 'frames.c', 'grid.c', 'limits.c', 'main.c', 'output.c', 'print.c', 'trace.c')
subdir('font')
subdir('gif')
subdir('header')
subdir('info')
subdir('tilemap')

viewer_sources = files(
  'viewer/commands.c', 'viewer/document.c', 'viewer/events.c', 'viewer/motion.c',
  'viewer/panels.c', 'viewer/particles.c', 'viewer/pen.c',
  'viewer/specimen.c', 'viewer/stage.c', 'viewer/starter.c', 'viewer/timeline.c',
)
cli_sources += viewer_sources + files('viewer/window.c')
viewer_sources += files('grid.c', 'output.c', 'print.c')
