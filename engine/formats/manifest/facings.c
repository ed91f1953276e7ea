/* A clip's `facings`: one entry that stands for a clip in each direction, named NAME_FACING. */
#include "anim/clip_edit.h"
#include "formats/manifest/manifest.h"

#include <stdio.h>

const char *const zoei_facing_words[] = {"down",     "down_left", "left",       "up_left", "up",
                                         "up_right", "right",     "down_right", NULL};

const char *zoei_faced_name(zoei_clip_name *room, const char *name, const char *facing)
{
    if (!facing)
        return name;
    snprintf(room->text, sizeof room->text, "%s_%s", name, facing);
    return room->text;
}

bool zoei_manifest_facings(zoei_json list, const char *facings[ZOEI_MOST_FACINGS], int *count)
{
    *count = 0;
    if (!cJSON_IsArray(list.node) || !zoei_json_first(list).node)
        return zoei_json_expected(list, "a list such as [\"down\", \"left\", \"right\", \"up\"]");
    bool is_taken[ZOEI_MOST_FACINGS] = {0};
    for (zoei_json item = zoei_json_first(list); item.node; item = zoei_json_next(item)) {
        int facing = 0;
        if (!zoei_json_given(item))
            return zoei_json_expected(item, "a direction");
        if (!zoei_manifest_choice(item, zoei_facing_words, &facing))
            return false;
        if (is_taken[facing])
            return zoei_json_fail(item, "\"%s\" is given twice", zoei_facing_words[facing]);
        is_taken[facing] = true;
        facings[(*count)++] = zoei_facing_words[facing];
    }
    return true;
}

bool zoei_manifest_move_to_facing(zoei_clip_draft *draft, zoei_scope scope)
{
    zoei_json place = zoei_json_get(draft->entry, "facings");
    zoei_grid_shape grid = zoei_clips_grid(zoe_sheet_clips(scope.sheet));
    int top = grid.rows;
    int bottom = 0;
    for (int i = 0; i < draft->keyframes.count; i++) {
        int cell = draft->keyframes.items[i].frame - scope.first - grid.first_frame;
        if (cell < 0 || cell >= grid.columns * grid.rows)
            return zoei_json_fail(place, "each facing takes a row of a grid, but the clip's frames "
                                         "are not cells of one");
        top = SDL_min(top, cell / grid.columns);
        bottom = SDL_max(bottom, cell / grid.columns);
    }
    int64_t rows_down = (int64_t)(bottom - top + 1) * draft->facing_index;
    if (bottom + rows_down >= grid.rows)
        return zoei_json_fail(place,
                              "\"%s\" needs row %lld, but the grid has %d; they count from 0",
                              draft->facing, (long long)(bottom + rows_down), grid.rows);
    for (int i = 0; i < draft->keyframes.count; i++)
        draft->keyframes.items[i].frame += (int)rows_down * grid.columns;
    return true;
}
