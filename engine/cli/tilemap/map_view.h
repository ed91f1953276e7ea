/* zoetrope view on a tile map. */
#ifndef CLI_MAP_VIEW_H
#define CLI_MAP_VIEW_H

#include "../viewer/viewer.h"

enum {
    MOST_TOGGLED = 256 /* Layers whose hiding by hand outlasts a reload. */
};

/* Zeroed is closed. */
typedef struct map_view {
    viewer *view;
    zoe_tilemap *map; /* NULL until it loads. */
    char level[256];
    bool has_level; /* Whether `map` is that level, and so is reloaded by the cache. */
    bool toggled[MOST_TOGGLED];
    bool is_paused;
    int first_row;
} map_view;

/* Opens the viewer's file. A file dropped on the window closes it again. */
void map_view_open(map_view *shown, viewer *view, const char *level);
void map_view_close(map_view *shown);
void map_view_handle(map_view *shown, const SDL_Event *event);
void map_view_update(map_view *shown, double seconds);
void map_view_draw(const map_view *shown, zoe_batch *batch);

/* Its level and how many layers are shown, for the title. */
void map_view_describe(const map_view *shown, char *text, size_t size);

#endif
