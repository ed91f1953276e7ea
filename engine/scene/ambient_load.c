/* Apart from ambient.c, so that a game which adds its entries in code links no reader. */
#include "formats/ambient_list.h"
#include "scene/ambient_state.h"
#include "sheet/sheet_model.h"

#include <string.h>

bool zoei_ambient_load(zoe_ambient *ambient, const char *path, const zoe_load_options *options,
                       zoei_file_log *log, zoe_error *error)
{
    zoei_ambient_list list;
    if (!zoei_read_ambient_list(&list, path, options, log, error))
        return false;
    bool has_room = zoei_reserve(&ambient->entries, list.count, error) &&
                    zoei_push(&ambient->loaded, list.sheet, error);
    for (int i = 0; has_room && i < list.count; i++) {
        const zoei_ambient_record *record = &list.records[i];
        ambient->entries.items[ambient->entries.count++] = (zoe_ambient_state){
            .entry = {record->id, list.sheet, record->clip, record->position, record->chance}};
    }
    if (has_room && ambient->loaded.count == 1)
        ambient->first_file_count = list.count;
    if (has_room)
        list.sheet = NULL;
    zoei_ambient_list_free(&list);
    return has_room;
}

bool zoe_ambient_load(zoe_ambient *ambient, const char *path, const zoe_load_options *options,
                      zoe_error *error)
{
    return zoei_require(ambient && path, error) &&
           zoei_ambient_load(ambient, path, options, NULL, error);
}

bool zoei_ambient_renew(zoe_ambient *ambient, const zoe_ambient *fresh, zoe_error *error)
{
    zoe_sheet *sheet = ambient->loaded.items[0];
    int old_count = ambient->first_file_count;
    int count = fresh->first_file_count;
    int added = ambient->entries.count - old_count;
    if (!zoei_reserve(&ambient->entries, count - old_count, error) ||
        !zoei_sheet_renew(sheet, fresh->loaded.items[0], NULL, NULL, error))
        return false;
    zoe_ambient_state *states = ambient->entries.items;
    if (added)
        memmove(states + count, states + old_count, (size_t)added * sizeof *states);
    for (int i = 0; i < count; i++) {
        zoe_ambient_entry entry = fresh->entries.items[i].entry;
        entry.sheet = sheet;
        entry.clip = zoe_sheet_find_clip(sheet, zoe_clip_name(entry.clip), NULL);
        if (i >= old_count || states[i].entry.id != entry.id)
            states[i] = (zoe_ambient_state){0};
        states[i].entry = entry;
    }
    ambient->entries.count = count + added;
    ambient->first_file_count = count;
    return true;
}
