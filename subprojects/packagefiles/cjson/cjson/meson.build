# Where an installed cJSON has its header.
configure_file(input: '../cJSON.h', output: 'cJSON.h', copy: true)
