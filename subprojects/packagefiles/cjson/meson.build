# In place of WrapDB's build file, which leaves ENABLE_LOCALES out. Without it, cJSON reads no
# fraction in a locale that has a decimal comma.
project('cjson', 'c', version: '1.7.18', license: 'MIT')

subdir('cjson')

plain_symbols = '-DCJSON_HIDE_SYMBOLS'
libcjson_dep = declare_dependency(
  link_with: static_library('cjson', 'cJSON.c', c_args: ['-DENABLE_LOCALES', plain_symbols],
    pic: true),
  compile_args: plain_symbols,
  include_directories: '.',
)
