engine_sources += files('folder.c', 'image.c', 'marker_scan.c', 'marker_sheet.c')
