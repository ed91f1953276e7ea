engine_sources += files('canvas.c', 'numbered_clips.c', 'numbered_name.c', 'packing.c', 'page.c',
  'plain_clip.c')
if cjson.found()
  engine_sources += files('atlas_frames.c')
endif
