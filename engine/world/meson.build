engine_sources += files(
  'font.c',
  'font_from_sheet.c',
  'font_layout.c',
  'properties.c',
  'tilemap.c',
  'tilemap_builder.c',
  'tilemap_grid.c',
  'tilemap_move.c',
  'tilemap_placing.c',
  'tilemap_renew.c',
)
