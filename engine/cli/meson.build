cli_sources = files('frames.c', 'info.c', 'main.c', 'output.c', 'print.c', 'trace.c')
subdir('gif')
subdir('header')

viewer_sources = files(
  'viewer/commands.c', 'viewer/document.c', 'viewer/events.c', 'viewer/panels.c', 'viewer/pen.c',
  'viewer/stage.c', 'viewer/starter.c', 'viewer/timeline.c',
)
cli_sources += viewer_sources + files('viewer/window.c')
viewer_sources += files('output.c', 'print.c')
