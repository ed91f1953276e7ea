engine_sources += files(
  'properties.c',
  'tilemap.c',
  'tilemap_builder.c',
  'tilemap_grid.c',
  'tilemap_move.c',
  'tilemap_placing.c',
  'tilemap_renew.c',
)
