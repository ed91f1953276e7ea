/* Apart from ambient.c, so that a game which adds its entries in code links no reader. */
#include "formats/ambient_list.h"
#include "scene/ambient_state.h"

bool zoe_ambient_load(zoe_ambient *ambient, const char *path, const zoe_load_options *options,
                      zoe_error *error)
{
    zoei_ambient_list list;
    if (!zoei_require(ambient && path, error) ||
        !zoei_read_ambient_list(&list, path, options, error))
        return false;
    bool has_room = zoei_reserve(&ambient->entries, list.count, error) &&
                    zoei_push(&ambient->loaded, list.sheet, error);
    for (int i = 0; has_room && i < list.count; i++) {
        const zoei_ambient_record *record = &list.records[i];
        ambient->entries.items[ambient->entries.count++] = (zoe_ambient_state){
            .entry = {record->id, list.sheet, record->clip, record->position, record->chance}};
    }
    if (has_room)
        list.sheet = NULL;
    zoei_ambient_list_free(&list);
    return has_room;
}
