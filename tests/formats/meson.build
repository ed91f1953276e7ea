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

# Its reader is internal, so it needs the library's objects and not a shared library's exports.
test('ambient_list', executable('test_ambient_list', text_checks, 'test_ambient_list.c',
  objects: zoetrope_lib.extract_all_objects(recursive: false),
  include_directories: private_include,
  dependencies: [test_support_dep, cjson, expat, zlib, zstd, giflib]))

# Likewise for the calls that reload a font.
test('bmfont', executable('test_bmfont', 'test_bmfont.c',
  objects: zoetrope_lib.extract_all_objects(recursive: false),
  include_directories: private_include,
  dependencies: [test_support_dep, cjson, expat, zlib, zstd, giflib]))
