if with_aseprite
  sprite_writer = files('sprite_writer.c')
  suites += {
    'aseprite_pixels': sprite_writer + files('test_pixels.c'),
    'aseprite_timeline': sprite_writer + files('test_timeline.c'),
    'aseprite_damage': sprite_writer + files('test_damage.c'),
  }
endif
if cjson.found()
  suites += {'aseprite_json': files('test_json.c') + (with_aseprite ? sprite_writer : [])}
endif
