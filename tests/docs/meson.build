if not meson.is_subproject()
  test('manual', python,
    args: [files('test_docs.py'), meson.project_build_root(), with_demo ? examples : []],
    depends: zoetrope_lib,
    env: compiler_env + {'HAVE_JSON': cjson.found() ? '1' : ''},
    timeout: 300)
endif

if with_demo
  # docs/make_pictures.py runs these.
  executable('figures', '../../docs/figures.c', c_args: example_args, dependencies: zoetrope_dep)
  executable('arena_picture', '../../docs/arena_picture.c', c_args: example_args,
    link_with: arena_rules, dependencies: program_dep)
endif
