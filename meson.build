project('zoetrope', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'default_library=static'],
)

cc = meson.get_compiler('c')

if get_option('strict')
  add_project_arguments(cc.get_supported_arguments(
    '-Wshadow', '-Wconversion', '-Wno-sign-conversion',
    '-Wvla', '-Wformat=2', '-Wno-format-truncation', '-Wundef', '-Wstrict-prototypes',
    '-Wmissing-prototypes', '-Wwrite-strings', '-Wpointer-arith',
  ), language: 'c')
endif

sdl = dependency('sdl2', version: '>=2.0.18', include_type: 'system')
sdl_image = dependency('SDL2_image', include_type: 'system')
# The system's sdl2 brings this by itself; the wrap's does not.
sdl_main = sdl.type_name() == 'internal' ? dependency('sdl2main') : []
maths = cc.find_library('m', required: false)

cjson = dependency('libcjson', required: get_option('json'), include_type: 'system')
expat = dependency('expat', required: get_option('xml'), include_type: 'system')
zlib = dependency('zlib', include_type: 'system',
  required: get_option('aseprite').enabled() ? true : get_option('zlib'))
with_aseprite = zlib.found() and get_option('aseprite').allowed()
zstd = dependency('libzstd', required: get_option('zstd'), include_type: 'system')
# giflib ships no pkg-config file.
giflib = cc.find_library('gif', has_headers: 'gif_lib.h',
  required: get_option('gif').disabled() ? get_option('gif') : false)
if not giflib.found()
  giflib = dependency('giflib', required: get_option('gif'))
endif

optional_parts = {'JSON': cjson.found(), 'XML': expat.found(), 'ZLIB': zlib.found(),
  'ASEPRITE': with_aseprite, 'GIF': giflib.found(), 'ZSTD': zstd.found()}
foreach name, found : optional_parts
  add_project_arguments('-DZOE_HAVE_@0@=@1@'.format(name, found.to_int()), language: 'c')
endforeach

with_programs = get_option('programs').disable_auto_if(meson.is_subproject()).allowed()

subdir('engine')

# The programs are declared here so that they land at the top of the build folder.
if with_programs
  zoetrope_cli = executable('zoetrope', cli_sources, platform_source,
    include_directories: private_include,
    dependencies: [zoetrope_dep, sdl_main, giflib],
    install: true,
  )
endif

# The demo's art, which the examples use too, has JSON manifests and an XML map.
with_demo = with_programs and cjson.found() and expat.found()
if with_demo
  subdir('engine/examples')
  alias_target('examples', examples)
  subdir('game')
  zoetrope_demo = executable('zoetrope-demo', village_sources, demo_main,
    c_args: demo_args,
    dependencies: [zoetrope_dep, sdl_main],
    install: true,
  )
endif

cmocka = dependency('cmocka', include_type: 'system',
  required: get_option('tests').disable_auto_if(meson.is_subproject()))
if cmocka.found()
  subdir('tests')
endif

if get_option('bench')
  subdir('tests/bench')
endif
