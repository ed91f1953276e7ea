text_checks = files('checks.c')
json_files = files('json_files.c')

subdir('load')
subdir('codecs')
subdir('syntax')

subdir('aseprite')
subdir('gif')
subdir('image')
subdir('ldtk')
subdir('manifest')
subdir('tiled')

suites += {
  'libgdx': text_checks + files('test_libgdx.c'),
  'marker_sheet': files('test_marker_sheet.c'),
  'sprat': text_checks + files('test_sprat.c'),
}
if cjson.found()
  suites += {'texturepacker': json_files + files('test_texturepacker.c')}
endif
if expat.found()
  suites += {'sparrow': text_checks + files('test_sparrow.c')}
endif

internal_suites += {
  'ambient_list': text_checks + files('test_ambient_list.c'),
  'bmfont': files('test_bmfont.c'),
}
