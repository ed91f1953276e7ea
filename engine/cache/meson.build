engine_sources += files(
  'ambient_lists.c',
  'background.c',
  'cache.c',
  'entry.c',
  'fonts.c',
  'index.c',
  'poll.c',
  'recipe.c',
  'sheets.c',
  'tilemaps.c',
)
