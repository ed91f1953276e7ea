if not meson.is_subproject()
  test('manual', python,
    args: [files('test_docs.py'), meson.project_build_root(), with_demo ? examples : []],
    depends: zoetrope_lib,
    env: script_env + {
      'CC': ' '.join(cc.cmd_array()) + (get_option('b_sanitize') == 'none' ? ''
                                        : ' -fsanitize=' + get_option('b_sanitize')),
      'HAVE_JSON': cjson.found() ? '1' : '',
      'LD_LIBRARY_PATH': meson.project_build_root() / 'engine',
    },
    timeout: 300)
endif
