assets = meson.project_source_root() / 'assets'
page_args = ['-Os', '-sALLOW_MEMORY_GROWTH', '-sMAX_WEBGL_VERSION=2', '-sENVIRONMENT=web',
  '-sEXIT_RUNTIME', '--exclude-file=*/assets/src']
art = run_command(find_program('python3'), '-c',
  'import glob, sys; print(*glob.glob(sys.argv[1] + "/**/*.*", recursive=True), sep="\\n")',
  assets, check: true).stdout().strip().split('\n')

# The demo looks for its art beside its own folder, which in a page is the root.
demo_page = executable('demo', demo_main,
  link_with: village,
  link_args: page_args + ['--preload-file', assets + '@/assets'],
  link_depends: art,
  dependencies: program_dep,
)
arena_page = executable('arena', arena_main,
  link_with: arena_rules,
  c_args: '-DASSETS="/assets"',
  link_args: page_args + [arena_memory, '--preload-file', assets + '@/assets'],
  link_depends: art,
  dependencies: program_dep,
)
alias_target('pages', demo_page, arena_page)

configure_file(input: 'page.js', output: 'page.js', copy: true)
configure_file(input: 'page.html', output: 'index.html', configuration: {
  'TITLE': 'zoetrope demo', 'PROGRAM': 'demo', 'BUTTONS': 'Swing=Space Create=KeyC Pause=KeyP'})
configure_file(input: 'page.html', output: 'arena.html', configuration: {
  'TITLE': 'Arena', 'PROGRAM': 'arena', 'BUTTONS': 'Slash=KeyX Dash=KeyZ Rewind=KeyR Pause=KeyP Restart=Enter'})
