cli_sources = files('canvas.c', 'commands.c', 'frames.c', 'grid.c', 'limits.c', 'output.c',
  'print.c', 'trace.c')
subdir('font')
subdir('gif')
subdir('header')
subdir('info')
subdir('tilemap')

cli_sources += files(
  'viewer/commands.c', 'viewer/document.c', 'viewer/events.c', 'viewer/motion.c',
  'viewer/panels.c', 'viewer/particles.c', 'viewer/pen.c',
  'viewer/specimen.c', 'viewer/stage.c', 'viewer/starter.c', 'viewer/timeline.c',
  'viewer/window.c',
)
