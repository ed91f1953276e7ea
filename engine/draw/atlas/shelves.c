#include "draw/atlas/shelves.h"

#include <string.h>

#define INSERT_AT(list, index, item)                                                               \
    do {                                                                                           \
        memmove((list)->items + (index) + 1, (list)->items + (index),                              \
                (size_t)((list)->count++ - (index)) * sizeof *(list)->items);                      \
        (list)->items[index] = (item);                                                             \
    } while (0)

#define REMOVE_AT(list, index)                                                                     \
    memmove((list)->items + (index), (list)->items + (index) + 1,                                  \
            (size_t)(--(list)->count - (index)) * sizeof *(list)->items)

/* Heights come in steps, so that frames of nearly one height share a shelf. */
static int shelf_height(int height)
{
    int step = 2;
    while (step * 16 < height)
        step *= 2;
    return (height + step - 1) / step * step;
}

static int find_gap(const zoei_shelf *shelf, int width)
{
    for (int i = 0; i < shelf->gaps.count; i++)
        if (shelf->gaps.items[i].width >= width)
            return i;
    return -1;
}

static zoei_fit move_in(zoei_shelves *shelves, zoei_shelf *shelf, int gap_index, zoe_box *box)
{
    /* There is at most one more gap than there are tenants. */
    if (!zoei_reserve(&shelf->gaps, shelf->tenants + 2 - shelf->gaps.count, NULL))
        return ZOEI_NO_MEMORY;
    zoei_gap *gap = &shelf->gaps.items[gap_index];
    box->x = gap->x;
    box->y = shelf->y;
    gap->x += box->w;
    gap->width -= box->w;
    if (!gap->width)
        REMOVE_AT(&shelf->gaps, gap_index);
    shelf->tenants++;
    shelves->tenants++;
    return ZOEI_FITS;
}

static zoei_fit open_shelf(zoei_shelves *shelves, int index, zoe_box *box)
{
    zoei_shelf empty = shelves->list.items[index];
    zoei_shelf opened = {.y = empty.y, .height = SDL_min(shelf_height(box->h), empty.height)};
    if (!zoei_reserve(&shelves->list, 1, NULL) || !zoei_reserve(&opened.gaps, 2, NULL))
        return ZOEI_NO_MEMORY;
    opened.gaps.items[opened.gaps.count++] = (zoei_gap){0, shelves->width};
    shelves->list.items[index] = opened;
    empty.y += opened.height;
    empty.height -= opened.height;
    if (empty.height)
        INSERT_AT(&shelves->list, index + 1, empty);
    return move_in(shelves, &shelves->list.items[index], 0, box);
}

zoei_fit zoei_shelves_take(zoei_shelves *shelves, zoe_box *box)
{
    if (box->w > shelves->width)
        return ZOEI_NO_ROOM;
    if (!shelves->list.count &&
        !zoei_push(&shelves->list, ((zoei_shelf){.height = shelves->height}), NULL))
        return ZOEI_NO_MEMORY;
    zoei_shelf *best = NULL;
    int best_gap = -1;
    int empty = -1;
    int wanted = shelf_height(box->h);
    for (int i = 0; i < shelves->list.count; i++) {
        zoei_shelf *shelf = &shelves->list.items[i];
        if (shelf->height < box->h)
            continue;
        if (!shelf->tenants && (empty < 0 || shelf->height < shelves->list.items[empty].height))
            empty = i;
        int gap = !best || shelf->height < best->height ? find_gap(shelf, box->w) : -1;
        if (gap >= 0) {
            best = shelf;
            best_gap = gap;
        }
    }
    /* A taller shelf is used only when no new one can be opened. */
    if (best && (best->height <= wanted || empty < 0))
        return move_in(shelves, best, best_gap, box);
    return empty < 0 ? ZOEI_NO_ROOM : open_shelf(shelves, empty, box);
}

static void add_gap(zoei_shelf *shelf, zoei_gap gap)
{
    int index = 0;
    while (index < shelf->gaps.count && shelf->gaps.items[index].x < gap.x)
        index++;
    if (index < shelf->gaps.count && shelf->gaps.items[index].x == gap.x + gap.width) {
        gap.width += shelf->gaps.items[index].width;
        REMOVE_AT(&shelf->gaps, index);
    }
    zoei_gap *before = index ? &shelf->gaps.items[index - 1] : NULL;
    if (before && before->x + before->width == gap.x)
        before->width += gap.width;
    else
        INSERT_AT(&shelf->gaps, index, gap);
}

static void join_if_empty(zoei_shelves *shelves, int upper)
{
    zoei_shelf *list = shelves->list.items;
    if (upper < 0 || upper + 1 >= shelves->list.count || list[upper].tenants ||
        list[upper + 1].tenants)
        return;
    list[upper].height += list[upper + 1].height;
    REMOVE_AT(&shelves->list, upper + 1);
}

void zoei_shelves_give_back(zoei_shelves *shelves, zoe_box box)
{
    int index = 0;
    while (shelves->list.items[index].y != box.y)
        index++;
    zoei_shelf *shelf = &shelves->list.items[index];
    shelves->tenants--;
    if (--shelf->tenants) {
        add_gap(shelf, (zoei_gap){box.x, box.w});
        return;
    }
    SDL_free(shelf->gaps.items);
    *shelf = (zoei_shelf){.y = shelf->y, .height = shelf->height};
    join_if_empty(shelves, index);
    join_if_empty(shelves, index - 1);
}

void zoei_shelves_free(zoei_shelves *shelves)
{
    for (int i = 0; i < shelves->list.count; i++)
        SDL_free(shelves->list.items[i].gaps.items);
    SDL_free(shelves->list.items);
    *shelves = (zoei_shelves){0};
}
