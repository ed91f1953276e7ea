test_support_dep = declare_dependency(
  link_with: static_library('test_support',
    'support/faults.c', 'support/files.c', 'support/pictures.c', 'support/sheets.c',
    'support/stage.c', 'anim/clips.c', '../engine/cli/canvas.c', platform_sources,
    include_directories: [private_include, include_directories('support')],
    dependencies: [zoetrope_dep, cmocka, sdl_image]),
  include_directories: [private_include, include_directories('support')],
  link_args: node_args,
  dependencies: [zoetrope_dep, cmocka, sdl_image],
)
python = find_program('python3')
# Debian's Pillow and Selenium belong to its own Python, which need not be the first on the path.
system_python = find_program('/usr/bin/python3', 'python3')
can_press_keys = true
foreach tool : ['Xvfb', 'xdotool']
  can_press_keys = can_press_keys and find_program(tool, required: false).found()
endforeach

# What cannot run on this platform: test name to reason.
skipped = {}
if meson.is_cross_build() and not is_windows
  can_press_keys = false
  skipped += {'viewer_window, map_viewer_window, arena_window': 'no window can be opened here'}
endif

# cmocka programs: name to sources.
suites = {
  'playback': files('anim/playback.c'),
  'player_properties': files('anim/properties.c'),
  'clip_generator': files('anim/generator.c'),
  'curves': files('anim/curves.c'),
  'combat': files('anim/combat.c'),
  'rig': files('draw/rig.c'),
  'effects': files('scene/effects.c'),
  'space': files('scene/space.c'),
  'states': files('anim/states.c'),
  'sheet_model': files('sheet/model.c'),
  'markers': files('sheet/markers.c'),
  'skins': files('sheet/skins.c'),
  'sprites': files('scene/sprites.c'),
  'attachments': files('scene/attachments.c'),
  'ambient': files('scene/ambient.c'),
  'saved_bytes': files('api/saved_bytes.c'),
  'files': files('platform/files.c'),
  'kernels': files('backend/kernels.c', '../engine/backend/blit/avx2.c',
    '../engine/backend/blit/neon.c', '../engine/backend/blit/portable.c',
    '../engine/backend/blit/sse2.c'),
}
# These make internal calls, so they link the library's objects and not a shared library's exports.
internal_suites = {}
subdir('cache')
subdir('world')
subdir('formats')

# These run on the software renderer, and again on each other back end.
drawing_suites = {
  'pixels': files('draw/pixels.c'),
  'nine_slices': files('draw/nine_slices.c'),
  'batching': files('draw/batching.c'),
  'text': files('draw/text.c'),
  'tilemap_drawing': tilemap_drawing,
  'memory': files('draw/memory.c'),
  'swarms': files('draw/swarms.c'),
  'agreement': files('backend/agreement.c'),
  'targets': files('backend/targets.c'),
  'out_of_memory': files('backend/out_of_memory.c'),
  'looks': files('scene/looks.c'),
  'emitters': files('scene/emitters.c'),
  'cloth': files('scene/cloth.c'),
  'random_calls': files('api/random_calls.c', 'api/random_calls_assets.c',
    'api/random_calls_drawing.c', 'api/random_calls_sprites.c', 'api/random_calls_values.c',
    'api/random_calls_world.c'),
}

if with_demo
  drawing_suites += {'arena': files('examples/arena.c')}
endif

# Mesa and Xlib keep memory to the end. The software runs check the same code for leaks.
display_env = {'ASAN_OPTIONS': 'detect_leaks=0'}
# llvmpipe compiles a shader for each mix of filters, and would spend longer optimising than drawing.
display_env += {'GALLIVM_PERF': 'nopt'}

window_drivers = ['opengl', 'gl', 'gles']
if is_windows
  window_drivers = ['direct3d', 'direct3d11', 'opengl', 'gl']
  skipped += {'*_gles': 'Windows has OpenGL ES only where a game brings ANGLE'}
elif is_web
  window_drivers = []
  skipped += {'*_opengl, *_gl, *_gles': 'Node has no WebGL; the test page runs it in a browser'}
elif meson.is_cross_build()
  window_drivers = []
  skipped += {'*_opengl, *_gl, *_gles': 'Mesa is too slow under an emulator'}
endif

foreach name, sources : suites + drawing_suites
  program = executable('test_' + name, sources,
    c_args: '-DTESTS_DIR="@0@"'.format(meson.current_source_dir()),
    link_with: name == 'arena' ? arena_rules : [],
    dependencies: [test_support_dep, zlib, giflib])
  test(name, program, timeout: 300)
  if name in drawing_suites
    test(name + '_surface', program, env: {'TEST_RENDERER': 'surface'}, timeout: 300)
    # Those two test no driver's own ways, and are slow under Wine.
    is_slow = is_windows and name in ['random_calls', 'out_of_memory']
    foreach driver : is_slow ? ['gl'] : window_drivers
      test(name + '_' + driver, program, env: display_env + {'TEST_RENDERER': driver}, timeout: 300)
    endforeach
  endif
endforeach

foreach name, sources : internal_suites
  test(name, executable('test_' + name, sources,
    objects: zoetrope_lib.extract_all_objects(recursive: false),
    dependencies: [test_support_dep, cjson, expat, zlib, zstd, giflib]))
endforeach

subdir('api')
subdir('fuzz')

script_env = {'CAN_PRESS_KEYS': can_press_keys ? '1' : '',
  'PYTHONPATH': meson.current_source_dir() / 'support', 'PYTHONDONTWRITEBYTECODE': '1'}
# For tests that build a program against this build's library.
sanitizers = get_option('b_sanitize') == 'none' ? [] : ['-fsanitize=' + get_option('b_sanitize')]
compiler_env = script_env + {
  'CC': ' '.join(cc.cmd_array() + sanitizers),
  'LD_LIBRARY_PATH': meson.project_build_root() / 'engine',
}
if with_programs
  subdir('cli')
endif
if with_demo
  subdir('game')
  subdir('examples')
endif
subdir('platform')
if meson.is_cross_build()
  skipped += {'cli_header, map_against_tiled, cache_linking, tilemap_linking, manual, outside, release_1_0':
    'they use the host\'s compiler and tools'}
elif on_sdl3
  skipped += {'manual, outside, release_1_0': 'their games are written for SDL2'}
  subdir('packaging')
else
  subdir('docs')
  subdir('packaging')
endif

foreach name, reason : skipped
  test(name, python, args: ['-c', 'import sys; print("skipped:", sys.argv[1]); exit(77)', reason])
endforeach
