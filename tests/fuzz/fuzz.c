/* The libFuzzer entry point, built once for each FUZZ_FORMAT. */
#include "harness.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* The input's length picks the options, so that a finding replays and every byte is the file's. */
static zoe_load_options options_for(size_t size)
{
    bool detects = size % 3 == 0 && strcmp(FUZZ_FORMAT, "marker-sheet") != 0;
    return (zoe_load_options){
        .format = detects ? NULL : FUZZ_FORMAT,
        .metadata_only = size % 5 == 0,
        .placeholder = size % 2 == 0,
        .untrusted = size % 7 == 0,
        .use_color_key = size % 11 == 0,
        .inner_tags = size % 4 < 2,
        .strict = size % 13 == 0,
        .normal_maps = true,
        .collision_maps = true,
        /* Low limits keep each run quick, and are reached by small files. */
        .limits = {.image_side = 1024,
                   .pixels = 1 << 21,
                   .frames = 4096,
                   .clips = 1024,
                   .keyframes = 16384,
                   .markers = 16384,
                   .cells = 1 << 18,
                   .objects = 16384},
    };
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_input input = {
        .format = FUZZ_FORMAT, .bytes = bytes, .size = size, .options = options_for(size)};
    zoe_error error = {0};
    fuzz_load(&input, &error);
    return 0;
}
