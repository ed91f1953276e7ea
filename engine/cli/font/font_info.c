/* zoetrope info on a font. */
#include "../cli.h"

#include <zoetrope/font.h>

enum {
    MOST_RANGES = 24
};

static void print_json(const zoe_font *font)
{
    zoe_font_info info = zoe_font_describe(font);
    fputs("{\"format\": \"bmfont\", \"name\": ", stdout);
    cli_print_json_text(stdout, info.name);
    printf(", \"line_height\": %g, \"baseline\": %g, \"kerning_pairs\": %d,\n \"glyphs\": [",
           info.line_height, info.baseline, info.kerning_count);
    for (int i = 0; i < info.glyph_count; i++) {
        const zoe_glyph *glyph = &info.glyphs[i];
        zoe_frame frame = zoe_sheet_frame(zoe_font_sheet(font), glyph->frame);
        printf("%s\n  {\"code\": %lu, \"width\": %d, \"height\": %d, \"offset\": [%g, %g], "
               "\"advance\": %g}",
               i ? "," : "", (unsigned long)glyph->code, frame.width, frame.height, glyph->offset.x,
               glyph->offset.y, glyph->advance);
    }
    puts("]}");
}

static void print_summary(const char *file, const zoe_font *font)
{
    zoe_font_info info = zoe_font_describe(font);
    cli_print_text(stdout, file);
    fputs(": bmfont\n\nTypeface: ", stdout);
    cli_print_text(stdout, info.name);
    printf(
        "\nLine height: %g, with the baseline at %g\nImages: %d\nKerning pairs: %d\nGlyphs: %d\n",
        info.line_height, info.baseline, zoe_sheet_image_count(zoe_font_sheet(font)),
        info.kerning_count, info.glyph_count);
    int at = 0;
    for (int ranges = 0; at < info.glyph_count && ranges < MOST_RANGES; ranges++) {
        int first = at++;
        while (at < info.glyph_count && info.glyphs[at].code == info.glyphs[at - 1].code + 1)
            at++;
        printf("  U+%04lX", (unsigned long)info.glyphs[first].code);
        if (at - first > 1)
            printf(" to U+%04lX", (unsigned long)info.glyphs[at - 1].code);
        putchar('\n');
    }
    if (at < info.glyph_count)
        printf("  and %d more; --json lists them all\n", info.glyph_count - at);
}

int cli_font_info(const cli_request *request)
{
    zoe_error error;
    zoe_font *font = zoe_font_load(request->file, &request->load, &error);
    if (!font)
        return cli_fail_with(&error);
    if (request->json)
        print_json(font);
    else
        print_summary(request->file, font);
    zoe_font_free(font);
    return CLI_DONE;
}
