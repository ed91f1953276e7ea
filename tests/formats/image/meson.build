suites += {
  'folder': files('test_folder.c'),
  'image': files('test_image.c', 'png.c'),
  'image_kinds': files('test_image_kinds.c'),
  'image_mending': files('test_image_mending.c'),
  'marker_sheet': files('test_marker_sheet.c'),
}
