/*
 * Each axis offers its plausible cuts, each cut is scored by its evidence, and the best pair wins.
 * A score is a log of odds: a difference of 1 makes one choice about three times as likely.
 */
#include "formats/grid/guess.h"

#include "formats/grid/profile.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEAST_CELL = 4,
    MOST_CELLS = 256,  /* On one axis, unless the name says more. */
    USUAL_SPACING = 4, /* Up to here, every spacing is tried. */
    MOST_SPACING = 32,
    MOST_CUTS = 128
};

typedef struct scored_cut {
    zoei_cut cut;
    float score;
    int drawn;
    float off_centre;
} scored_cut;

typedef struct choices {
    const zoei_profile *profile;
    scored_cut items[MOST_CUTS];
    int count;
} choices;

/* What a name says: "run_32x48" has a pair, and "coin_strip4" a strip. */
typedef struct name_hints {
    int pair[2];
    int strip;
} name_hints;

/* Names -------------------------------------------------------------------------------------- */

static int take_number(const char **at)
{
    int number = 0;
    for (; **at >= '0' && **at <= '9'; ++*at)
        number = number < 100000 ? number * 10 + (**at - '0') : number;
    return number;
}

static name_hints read_name(const char *name)
{
    name_hints hints = {0};
    for (const char *at = name; *at;) {
        const char *start = at;
        int first = take_number(&at);
        if (at == start) {
            at++;
        } else if (start - name >= 5 && SDL_strncasecmp(start - 5, "strip", 5) == 0) {
            hints.strip = first;
        } else if (!hints.pair[0]) {
            const char *next = at + (*at == ' ');
            next += *next == 'x' || *next == 'X' ? 1 : strncmp(next, "\xC3\x97", 2) == 0 ? 2 : 0;
            if (next == at + (*at == ' '))
                continue;
            next += *next == ' ';
            hints.pair[1] = first ? take_number(&next) : 0;
            hints.pair[0] = hints.pair[1] ? first : 0;
        }
    }
    return hints;
}

/* Scores ------------------------------------------------------------------------------------- */

/* The weights are rounded from a logistic fit to real sheets whose games give their grids. */
static scored_cut score_cut(const zoei_profile *profile, zoei_cut cut)
{
    zoei_evidence seen = zoei_examine_cut(profile, cut);
    float score = -2.7f * seen.off_centre;
    if (cut.count > 1) {
        /* What many cells agree on is less likely to be chance. */
        float many = logf((float)SDL_max(seen.drawn, 1));
        score += 1.8f * many - 1.3f;
        score -= (2.4f + 2.7f * many) * sqrtf(seen.severed);
        score += (1.2f + 2 * many) * seen.like_shapes + (2.2f + 3.7f * many) * seen.like_detail +
                 2.1f * seen.like_spread;
        /* The image's proportions alone are no reason to cut through a picture. */
        score -= seen.severed > 0.9f && seen.like_detail < 0.15f ? 5 : 0;
        score -= 1.9f * seen.wander + sqrtf(seen.holes);
        score -= 1.5f * fmaxf(log2f(16 / (float)cut.cell), 0);
        score -= cut.count * cut.cell < profile->length ? 3 : 0;
    }
    return (scored_cut){cut, score, seen.drawn, seen.off_centre};
}

/* A pair such as 4x4 may count the cells or measure them; one such as 32x32 only measures them. */
static float trust_name(float score, zoei_cut x, zoei_cut y, const int pair[2])
{
    bool may_count = SDL_max(pair[0], pair[1]) <= 10;
    if (x.cell != pair[0] || y.cell != pair[1])
        return score + (x.count == pair[0] && y.count == pair[1] ? 6.0f : 0);
    if (x.count * y.count == 1)
        return score + 3; /* It may as well be the size of the whole sheet. */
    return may_count ? score + 8 : fmaxf(score, 0) + 12;
}

static float score_grid(const scored_cut *across, const scored_cut *down, const int pair[2])
{
    zoei_cut x = across->cut;
    zoei_cut y = down->cut;
    float stretch = fabsf(log2f((float)x.cell / (float)y.cell));
    float score = across->score + down->score + (x.cell == y.cell ? 3.5f : 0) - 1.1f * stretch;
    if (x.count * y.count == 1)
        score -= 1.4f * stretch;
    else if (across->drawn < 2 && down->drawn < 2)
        score = -100; /* A lone picture on a wide canvas. */
    else if (x.count == 1)
        score -= 1.6f;
    else if (y.count > 1)
        score -= x.margin == y.margin && x.spacing == y.spacing ? 1.1f : 3.2f;
    return trust_name(score, x, y, pair);
}

/* Cuts --------------------------------------------------------------------------------------- */

/* Whether nothing is drawn outside the cells. A ruled line is of one colour, so it may be there. */
static bool holds_everything(const zoei_profile *profile, zoei_cut cut)
{
    int pitch = cut.cell + cut.spacing;
    for (int line = 0; line < profile->length; line++) {
        int at = line - cut.margin;
        if (profile->is_drawn[line] &&
            (at < 0 || at / pitch >= cut.count || at % pitch >= cut.cell))
            return false;
    }
    return true;
}

static void offer(choices *all, int cell, int margin, int spacing)
{
    if (cell < 1 || margin < 0 || spacing < 0 || all->count == MOST_CUTS)
        return;
    zoei_cut cut = {(all->profile->length - margin + spacing) / (cell + spacing), cell, margin,
                    spacing};
    for (int i = 0; i < all->count; i++)
        if (memcmp(&all->items[i].cut, &cut, sizeof cut) == 0)
            return;
    if (cut.count <= (margin || spacing) || !holds_everything(all->profile, cut))
        return;
    scored_cut scored = score_cut(all->profile, cut);
    /* Spare pixels or a margin may explain the same pitch. The one that centres the art is right.
     */
    for (int i = 0; i < all->count && !margin && !spacing; i++) {
        zoei_cut other = all->items[i].cut;
        if (other.cell + other.spacing == cell && cut.count * cell < all->profile->length &&
            all->items[i].off_centre < scored.off_centre)
            return;
    }
    all->items[all->count++] = scored;
}

/* The ways in which cells at this pitch can leave pixels over, or lack them. */
static void offer_pitch(choices *all, int pitch)
{
    int length = all->profile->length;
    if (pitch < LEAST_CELL || length / pitch > MOST_CELLS || length % pitch == 0)
        return;
    int over = length % pitch;
    int lacking = pitch - over;
    if (lacking <= SDL_min(pitch / 2, MOST_SPACING))
        offer(all, pitch - lacking, 0, lacking);
    if (over <= SDL_min(pitch / 2, MOST_SPACING)) {
        zoei_cut spaced = {length / pitch, pitch - over, over, over};
        if (holds_everything(all->profile, spaced))
            offer(all, spaced.cell, over, over);
        else
            offer(all, pitch - over % 2, (over + 1) / 2, over % 2);
    }
    if (length >= 2 * pitch)
        offer(all, pitch, 0, 0);
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Takes the pitch from the runs of drawn lines: the median step between them, and the mean. */
static void offer_uneven_cuts(choices *all)
{
    const zoei_profile *profile = all->profile;
    int steps[2 * MOST_CELLS];
    int count = 0;
    int last[2] = {-1, -1}; /* Where the last run ended and began. */
    int total = 0;
    for (int line = 0; line <= profile->length && count < ZOEI_COUNT(steps); line++) {
        bool drawn = line < profile->length && profile->is_drawn[line];
        if (drawn == (line && profile->is_drawn[line - 1]))
            continue;
        if (last[drawn] >= 0)
            total += steps[count++] = line - last[drawn];
        last[drawn] = line;
    }
    if (!count)
        return;
    qsort(steps, (size_t)count, sizeof *steps, compare_ints);
    for (int near = -1; near <= 1; near++) {
        offer_pitch(all, steps[count / 2] + near);
        offer_pitch(all, (total + count / 2) / count + near);
    }
}

static void offer_even_cuts(choices *all, int margin, int spacing)
{
    int room = all->profile->length - 2 * margin + spacing;
    for (int count = 2; count <= SDL_min(room / (LEAST_CELL + spacing), MOST_CELLS); count++)
        if (room % count == 0)
            offer(all, room / count - spacing, margin, spacing);
}

static void offer_cuts(choices *all, int named)
{
    int length = all->profile->length;
    offer(all, length, 0, 0);
    if (named && length % named == 0) {
        offer(all, named, 0, 0);
        offer(all, length / named, 0, 0);
    }
    for (int spacing = 0; named && length % named && spacing <= MOST_SPACING; spacing++) {
        int over = (length + spacing) % (named + spacing);
        if (!over || over == 2 * spacing || !spacing)
            offer(all, named, spacing ? over / 2 : 0, spacing);
    }
    offer_even_cuts(all, 0, 0);
    offer_uneven_cuts(all);
    for (int spacing = 1; spacing <= USUAL_SPACING; spacing++) {
        offer_even_cuts(all, 0, spacing);
        offer_even_cuts(all, spacing, spacing);
    }
}

bool zoei_guess_grid(const zoe_image *image, const char *name, zoe_grid *grid, zoe_error *error)
{
    name_hints hints = read_name(name);
    zoei_cut best[2] = {{1, image->width, 0, 0}, {1, image->height, 0, 0}};
    zoei_profile axes[2] = {{0}};
    bool ok = true;
    if (hints.strip && image->width % hints.strip == 0) {
        best[0] = (zoei_cut){hints.strip, image->width / hints.strip, 0, 0};
    } else if ((ok = zoei_profile_image(image, axes, error))) {
        choices across = {.profile = &axes[0]};
        choices down = {.profile = &axes[1]};
        offer_cuts(&across, hints.pair[0]);
        offer_cuts(&down, hints.pair[1]);
        float most = -INFINITY;
        for (const scored_cut *x = across.items; x < across.items + across.count; x++) {
            for (const scored_cut *y = down.items; y < down.items + down.count; y++) {
                float score = score_grid(x, y, hints.pair);
                if (score > most) {
                    most = score;
                    best[0] = x->cut;
                    best[1] = y->cut;
                }
            }
        }
    }
    zoei_profile_free(&axes[0]);
    zoei_profile_free(&axes[1]);
    grid->columns = best[0].count;
    grid->rows = best[1].count;
    grid->cell_width = best[0].cell;
    grid->cell_height = best[1].cell;
    grid->margin_x = best[0].margin;
    grid->margin_y = best[1].margin;
    grid->spacing_x = best[0].spacing;
    grid->spacing_y = best[1].spacing;
    return ok;
}
