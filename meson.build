project('zoetrope', 'c',
  version: '1.1.0',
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
  # MinGW's own isfinite() and isnan() raise this for every double. The other builds keep it.
  if host_machine.system() == 'windows'
    add_project_arguments(cc.get_supported_arguments('-Wno-float-conversion'), language: 'c')
  endif
endif

# A fused multiply-add rounds differently, and saved bytes must be the same on every processor.
add_project_arguments(cc.get_supported_arguments('-ffp-contract=off'), language: 'c')

is_windows = host_machine.system() == 'windows'
is_web = host_machine.system() == 'emscripten'

on_sdl3 = get_option('sdl') == 'sdl3'
suffix = on_sdl3 ? '-sdl3' : ''
package = 'zoetrope' + suffix
users_args = on_sdl3 ? ['-DZOE_SDL3'] : []
if on_sdl3
  sdl = dependency('sdl3', version: '>=3.4', include_type: 'system')
  sdl_image = dependency('sdl3-image', required: get_option('sdl3_image'), include_type: 'system')
  sdl_main = []
else
  sdl = dependency('sdl2', version: '>=2.0.18', include_type: 'system')
  # The options are the wrap's. macOS's ImageIO would change translucent colours.
  sdl_image = dependency('SDL2_image', include_type: 'system',
    default_options: ['use_stbimage=enabled', 'use_imageio=disabled', 'test=false'])
  # The system's sdl2 brings this by itself; the wrap's does not.
  sdl_main = sdl.type_name() == 'internal' ? dependency('sdl2main') : []
endif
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

optional_parts = {'json': cjson.found(), 'xml': expat.found(), 'zlib': zlib.found(),
  'aseprite': with_aseprite, 'gif': giflib.found(), 'zstd': zstd.found(),
  'sdl3_image': on_sdl3 and sdl_image.found()}
foreach name, found : optional_parts
  add_project_arguments('-DZOE_HAVE_@0@=@1@'.format(name.to_upper(), found.to_int()), language: 'c')
endforeach
# SDL.h would otherwise read every intrinsic, which takes longer than most files' own code.
add_project_arguments(users_args, '-DSDL_DISABLE_IMMINTRIN_H', '-DSDL_DISABLE_ARM_NEON_H',
  language: 'c')

# The arena's five seconds of the past take 55 MB.
arena_memory = '-sINITIAL_MEMORY=64MB'
# On the web, a program that is not a page runs under Node, with the machine's own files.
node_args = is_web ? ['-sNODERAWFS', '-sEXIT_RUNTIME', '-sALLOW_MEMORY_GROWTH', arena_memory] : []

with_programs = get_option('programs').disable_auto_if(meson.is_subproject()).allowed()

subdir('engine')

# The programs are declared here so that they land at the top of the build folder.
if with_programs
  commands = static_library('commands', cli_sources,
    include_directories: private_include, dependencies: [zoetrope_dep, giflib])
  zoetrope_cli = executable(package, 'engine/cli/main.c',
    link_with: commands,
    link_args: node_args,
    dependencies: program_dep,
    install: true,
  )
  if is_windows
    zoetrope_view = executable('zoetrope-view' + suffix, 'engine/cli/viewer/main.c',
      link_with: commands,
      dependencies: program_dep,
      win_subsystem: 'windows',
      install: true,
    )
  endif
endif

# The demo's art, which the examples use too, has JSON manifests and an XML map.
with_demo = with_programs and cjson.found() and expat.found()
if with_demo
  subdir('engine/examples')
  alias_target('examples', examples, arena)
  subdir('game')
  zoetrope_demo = executable('zoetrope-demo' + suffix, demo_main,
    link_with: village,
    link_args: node_args,
    dependencies: program_dep,
    win_subsystem: 'windows',
    install: true,
  )
  if is_web
    subdir('web')
  endif
endif

cmocka = dependency('cmocka', include_type: 'system',
  required: get_option('tests').disable_auto_if(meson.is_subproject()))
if cmocka.found()
  subdir('tests')
endif

if get_option('bench')
  subdir('tests/bench')
endif
