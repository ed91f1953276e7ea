cli_sources = files('budget.c', 'frames.c', 'grid.c', 'info.c', 'main.c', 'output.c', 'print.c', 'trace.c')
png_writer_source = files('png.c')
if zlib.found()
  cli_sources += png_writer_source
endif
subdir('font')
subdir('gif')
subdir('header')
subdir('tilemap')

viewer_sources = files(
  'viewer/commands.c', 'viewer/document.c', 'viewer/events.c', 'viewer/panels.c', 'viewer/pen.c',
  'viewer/specimen.c', 'viewer/stage.c', 'viewer/starter.c', 'viewer/timeline.c',
)
cli_sources += viewer_sources + files('viewer/window.c')
viewer_sources += files('grid.c', 'output.c', 'print.c')
