engine_sources += files('marker_sheet.c', 'scan.c')
