example_args = '-DASSETS="@0@"'.format(meson.project_source_root() / 'assets')
example_frame = static_library('example', 'example.c', c_args: example_args,
  include_directories: private_include, dependencies: zoetrope_dep)

examples = []
foreach name : ['ambient', 'attachments', 'background', 'camera', 'cloth', 'combat',
                'directions', 'effects', 'markers', 'nine_slice', 'particles', 'points',
                'queries', 'skins', 'states', 'text', 'tilemap', 'tweens']
  examples += executable(name, name + '.c',
    c_args: example_args, link_with: example_frame, link_args: node_args, dependencies: program_dep)
endforeach

opengl = dependency('gl', required: false, include_type: 'system')
if opengl.found() and not is_web
  examples += executable('opengl', 'opengl.c',
    c_args: example_args, dependencies: [program_dep, opengl])
endif

subdir('arena')
subdir('platformer')
examples += platformer
