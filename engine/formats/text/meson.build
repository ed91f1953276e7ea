engine_sources += files(
  'ambient_list.c',
  'libgdx.c',
  'libgdx_block.c',
  'lines.c',
  'page.c',
  'sprat.c',
  'sprat_anims.c',
  'sprat_maps.c',
  'sprat_scan.c',
)
