/* What the tests of the text and XML readers share. They work in the scratch folder. */
#ifndef TESTS_FORMATS_TEXT_CHECKS_H
#define TESTS_FORMATS_TEXT_CHECKS_H

#include "support.h"

/* Each writes the text as the file "sheet", beside "a.png": a 64x64 pattern, unless it exists. */
zoe_sheet *load_text(const char *text, const zoe_load_options *options);
zoe_sheet *load_text_warning(const char *text, const char *warning);
zoe_error assert_refused(const char *text, const char *message);

/* `text` with the first `old` replaced. Valid until the next call. */
const char *replaced(const char *text, const char *old, const char *with);

/* Writes ASCII text as UTF-16 with a BOM and CRLF, as Notepad does. */
void write_as_notepad(const char *path, const char *text);

zoe_marker marker_named(const zoe_sheet *sheet, int frame, const char *name);
zoe_clip_desc clip_named(const zoe_sheet *sheet, const char *name);

#define assert_frame_size(sheet, frame, want_width, want_height)                                   \
    do {                                                                                           \
        assert_int_equal(zoe_sheet_frame(sheet, frame).width, want_width);                         \
        assert_int_equal(zoe_sheet_frame(sheet, frame).height, want_height);                       \
    } while (0)

#define assert_clip_frames(sheet, name, want)                                                      \
    assert_string_equal(cycle_frames(zoe_sheet_find_clip(sheet, name, NULL)), want)

#endif
