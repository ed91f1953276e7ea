#include "formats/syntax/lines.h"

#include <string.h>

zoei_lines zoei_lines_of(const zoei_source *source)
{
    return (zoei_lines){{source->text, source->text_size}, 0};
}

static zoei_chars take_line(zoei_lines *lines)
{
    const char *at = lines->rest.at;
    size_t left = lines->rest.length;
    size_t length = 0;
    while (length < left && at[length] != '\n' && at[length] != '\r')
        length++;
    size_t used = SDL_min(length + 1, left);
    if (used < left && at[length] == '\r' && at[used] == '\n')
        used++;
    lines->rest = (zoei_chars){at + used, left - used};
    lines->passed++;
    return (zoei_chars){at, length};
}

zoei_line zoei_next_line(zoei_lines *lines)
{
    zoei_line line = {.text = {"", 0}, .number = lines->passed};
    for (int taken = 0; lines->rest.length && !line.text.length; taken++) {
        line.text = zoei_chars_trim(take_line(lines));
        line.number = lines->passed;
        line.after_blank = taken > 0;
    }
    return line;
}

/* 0x1A is the end-of-file mark of DOS editors. */
static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\f' || c == '\x1A';
}

static bool is_no_break_space(const char *at)
{
    return memcmp(at, "\xC2\xA0", 2) == 0;
}

zoei_chars zoei_chars_trim(zoei_chars span)
{
    while (span.length) {
        if (is_blank(span.at[span.length - 1]))
            span.length--;
        else if (span.length > 1 && is_no_break_space(span.at + span.length - 2))
            span.length -= 2;
        else if (is_blank(span.at[0]))
            span = (zoei_chars){span.at + 1, span.length - 1};
        else if (span.length > 1 && is_no_break_space(span.at))
            span = (zoei_chars){span.at + 2, span.length - 2};
        else
            break;
    }
    return span;
}

zoei_chars zoei_chars_cut(zoei_chars *span, char separator)
{
    zoei_chars head = *span;
    const char *found = head.length ? memchr(head.at, separator, head.length) : NULL;
    if (found) {
        head.length = (size_t)(found - head.at);
        *span = zoei_chars_trim((zoei_chars){found + 1, span->length - head.length - 1});
    } else {
        *span = (zoei_chars){NULL, 0};
    }
    return zoei_chars_trim(head);
}

bool zoei_chars_is(zoei_chars span, const char *word)
{
    for (size_t i = 0; i < span.length; i++)
        if (!word[i] || SDL_tolower((unsigned char)span.at[i]) != word[i])
            return false;
    return !word[span.length];
}
