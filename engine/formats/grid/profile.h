/* An image as seen along one axis, and the evidence that it gives for a way to cut that axis. */
#ifndef ZOE_FORMATS_GRID_PROFILE_H
#define ZOE_FORMATS_GRID_PROFILE_H

#include <zoetrope/image.h>

/* A cut of one axis into `count` cells. */
typedef struct zoei_cut {
    int count;
    int cell;
    int margin;
    int spacing;
} zoei_cut;

/* A line is a column of pixels for the X axis and a row for Y. A band is a stretch of each line. */
typedef struct zoei_profile {
    int length;
    int bands;
    int grain;  /* The side of one of the artist's pixels: 4 if the image was enlarged fourfold. */
    float *ink; /* By band, then line: what is not background. */
    float *edges;   /* By band, then line: change of colour. */
    float *mass;    /* By line: the ink of all bands. */
    float *joined;  /* By line: the ink that runs on from the line before, in a like colour. */
    float *change;  /* By line: how much its colours differ from the line before. */
    bool *is_drawn; /* By line: whether it has more than one colour. */
} zoei_profile;

/* What speaks for or against a cut. Each is from about -1 to 1. */
typedef struct zoei_evidence {
    float severed;     /* Ink that the borders cut, where 1 is as much as any line would. */
    float like_shapes; /* How much better neighbouring cells match in place than shifted. */
    float like_detail; /* The same for their edges. */
    float like_spread; /* The same for their mass. */
    float off_centre;  /* How far the ink is from the middle of its cell. */
    float wander;      /* How far its centre moves from one cell to the next. */
    float holes;       /* The share of cells that are empty and come before a drawn one. */
    int drawn;         /* Cells with ink. */
} zoei_evidence;

/* Transparency if there is any; else a corner's colour if it fills a sixth of the image. */
zoe_color zoei_find_background(const zoe_image *image);

/* Fills in the X and Y profiles, to be freed even on failure. */
bool zoei_profile_image(const zoe_image *image, zoei_profile axes[2], zoe_error *error);
void zoei_profile_free(zoei_profile *profile);

zoei_evidence zoei_examine_cut(const zoei_profile *profile, zoei_cut cut);

#endif
