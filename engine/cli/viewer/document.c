/* The open file, and the clip of it that plays. */
#include "viewer.h"

static const double POLL_SECONDS = 0.2;
static const double NOTICE_SECONDS = 3;
static const float IMAGE_GAP = 6;

void viewer_say(viewer *view, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(view->notice.message, sizeof view->notice.message, format, arguments);
    va_end(arguments);
    view->notice_seconds = NOTICE_SECONDS;
}

const char *viewer_file_name(const viewer *view)
{
    const char *name = view->path;
    for (const char *at = name; *at; at++)
        name = (*at == '/' || *at == '\\') && at[1] ? at + 1 : name;
    return name;
}

const zoe_clip *viewer_clip(const viewer *view)
{
    return zoe_clips_at(zoe_sheet_clips(view->sheet), view->chosen);
}

bool viewer_has_plain_image(const viewer *view)
{
    return SDL_strcmp(zoe_sheet_format(view->sheet), "image") == 0;
}

static void keep_warning(const char *message, void *user)
{
    viewer *view = user;
    if (!view->warning_count++)
        SDL_strlcpy(view->warning.message, message, sizeof view->warning.message);
}

/* A clip's cycle, or each frame that is not empty. */
static int list_keyframes(const viewer *view, const zoe_clip *clip, zoe_keyframe *keyframes)
{
    int count = zoe_clip_cycle_length(clip);
    for (int place = 0; place < count; place++)
        keyframes[place] = zoe_clip_describe(clip).keyframes[zoe_clip_cycle_keyframe(clip, place)];
    for (int i = 0; !clip && i < zoe_sheet_frame_count(view->sheet); i++) {
        zoe_frame frame = zoe_sheet_frame(view->sheet, i);
        if (frame.width && frame.height)
            keyframes[count++] = (zoe_keyframe){.frame = i, .duration = frame.duration};
    }
    return count;
}

static void play_chosen(viewer *view)
{
    const zoe_clip *clip = viewer_clip(view);
    int most = clip ? zoe_clip_cycle_length(clip) : zoe_sheet_frame_count(view->sheet);
    zoe_keyframe *keyframes = SDL_calloc((size_t)most + 1, sizeof *keyframes);
    zoe_clip_desc cycle = {.name = "cycle", .keyframes = keyframes, .loop = !view->plays_once};
    cycle.keyframe_count = keyframes ? list_keyframes(view, clip, keyframes) : 0;
    cycle.fps = view->options.fps > 0 ? view->options.fps : 10;
    cycle.tracks = zoe_clip_describe(clip).tracks;
    cycle.track_count = zoe_clip_describe(clip).track_count;
    bool was_paused = zoe_player_status(&view->player) == ZOE_PAUSED;
    zoe_clips_free(view->own_clips);
    view->own_clips = zoe_clips_create(0, 0, NULL);
    view->cycle = zoe_clips_add(view->own_clips, &cycle, NULL);
    SDL_free(keyframes);
    motion_measure(view);
    particles_restart(view);
    view->player = zoe_player_make(view->cycle);
    zoe_player_set_speed(&view->player, viewer_speed(view));
    if (was_paused)
        zoe_player_pause(&view->player);
    SDL_strlcpy(view->chosen_name, clip ? zoe_clip_name(clip) : "All frames",
                sizeof view->chosen_name);
}

void viewer_choose(viewer *view, int row)
{
    view->chosen = SDL_clamp(row, ALL_FRAMES, zoe_clips_count(zoe_sheet_clips(view->sheet)) - 1);
    int place = view->chosen - ALL_FRAMES;
    view->first_row = SDL_clamp(view->first_row, place + 1 - viewer_rows_shown(view), place);
    play_chosen(view);
}

void viewer_seek_keyframe(viewer *view, int keyframe)
{
    zoe_player_play_from(&view->player, view->cycle, (zoe_start){.keyframe = keyframe});
    zoe_player_pause(&view->player);
}

/* In rows, about as wide in all as the stage is. */
static void place_images(viewer *view)
{
    int count = zoe_sheet_frame_count(view->images);
    float area = 0;
    for (int i = 0; i < count; i++) {
        zoe_frame image = zoe_sheet_frame(view->images, i);
        area += ((float)image.width + IMAGE_GAP) * ((float)image.height + IMAGE_GAP);
    }
    zoe_vec2 at = {0, 0};
    zoe_rect *all = &view->images_bounds;
    *all = (zoe_rect){0};
    for (int i = 0; view->image_places && i < count; i++) {
        zoe_frame image = zoe_sheet_frame(view->images, i);
        if (at.x > 0 && at.x + (float)image.width > SDL_max(all->w, SDL_sqrtf(area * 2)))
            at = (zoe_vec2){0, all->h + IMAGE_GAP};
        view->image_places[i] = at;
        all->w = SDL_max(all->w, at.x + (float)image.width);
        all->h = SDL_max(all->h, at.y + (float)image.height);
        at.x += (float)image.width + IMAGE_GAP;
    }
}

static void gather_images(viewer *view)
{
    int count = zoe_sheet_image_count(view->sheet);
    zoe_sheet_free(view->images);
    SDL_free(view->image_places);
    view->images = NULL;
    view->image_places = SDL_calloc((size_t)count + 1, sizeof(zoe_vec2));
    zoe_builder *builder = zoe_builder_create(NULL, NULL);
    bool built = builder && view->image_places;
    for (int i = 0; built && i < count; i++) {
        const zoe_image *image = zoe_sheet_image(view->sheet, i);
        zoe_frame_desc whole = {.image = i, .source = {0, 0, image->width, image->height}};
        built = zoe_builder_add_image(builder, image, NULL) == i &&
                zoe_builder_add_frame(builder, &whole, NULL) == i;
    }
    if (built)
        view->images = zoe_builder_finish(builder, NULL);
    else
        zoe_builder_free(builder);
    place_images(view);
}

/* The same clip by name, at the same phase. */
static void refresh(viewer *view)
{
    const zoe_clips *clips = zoe_sheet_clips(view->sheet);
    double progress = zoe_player_progress(&view->player);
    int row = view->chosen;
    for (int i = zoe_clips_count(clips) - 1; row != ALL_FRAMES && i >= 0; i--) {
        bool is_kept = SDL_strcmp(zoe_clip_name(zoe_clips_at(clips, row)), view->chosen_name) == 0;
        if (!is_kept && SDL_strcmp(zoe_clip_name(zoe_clips_at(clips, i)), view->chosen_name) == 0)
            row = i;
    }
    viewer_choose(view, row);
    zoe_player_seek(&view->player, progress * zoe_time_to_seconds(zoe_clip_duration(view->cycle)));
    gather_images(view);
    view->grid = cli_grid_of(view->sheet);
    /* One column or row shows no spacing, but the next count will need it. */
    if (view->grid.columns == 1)
        view->grid.spacing_x = view->options.spacing + view->options.spacing_x;
    if (view->grid.rows == 1)
        view->grid.spacing_y = view->options.spacing + view->options.spacing_y;
    view->error.code = ZOE_OK;
}

static bool load(viewer *view, const zoe_load_options *options, zoe_error *error)
{
    const zoe_sheet *sheet = zoe_cache_load(view->cache, view->path, options, error);
    if (!sheet)
        return false;
    zoe_emitter_free(view->emitter);
    view->emitter = NULL;
    zoe_cache_release(view->cache, view->sheet);
    view->sheet = sheet;
    view->options = *options;
    refresh(view);
    return true;
}

static void try_to_load(viewer *view)
{
    view->warning_count = 0;
    if (!load(view, &view->asked, &view->error)) {
        if (!cli_is_font(&view->error) || !specimen_load(view))
            return;
        refresh(view);
    }
    if (cli_is_uncut(view->sheet, &view->asked)) {
        zoe_load_options guessing = view->asked;
        guessing.guess_grid = true;
        view->warning_count = 0;
        load(view, &guessing, NULL);
    }
    view->shows_sheet = viewer_has_plain_image(view);
    view->must_fit = true;
    viewer_choose(view, 0);
}

void viewer_open(viewer *view, const char *path)
{
    zoe_emitter_free(view->emitter);
    view->emitter = NULL;
    zoe_cache_release(view->cache, view->sheet);
    zoe_cache_release_font(view->cache, view->specimen);
    view->specimen = NULL;
    view->sheet = NULL;
    view->player = (zoe_player){0};
    refresh(view);
    SDL_strlcpy(view->path, path, sizeof view->path);
    try_to_load(view);
}

void viewer_apply_grid(viewer *view, zoe_grid grid)
{
    zoe_load_options options = view->options;
    options.columns = grid.columns;
    options.rows = grid.rows;
    options.cell_width = grid.cell_width;
    options.cell_height = grid.cell_height;
    options.margin_x = grid.margin_x;
    options.margin_y = grid.margin_y;
    options.spacing_x = grid.spacing_x;
    options.spacing_y = grid.spacing_y;
    options.margin = options.spacing = 0;
    options.guess_grid = false;
    zoe_error error;
    view->warning_count = 0;
    if (!load(view, &options, &error))
        viewer_say(view, "%s", error.message);
}

bool viewer_poll(viewer *view)
{
    int old_warnings = view->warning_count;
    int reloaded;
    view->warning_count = 0;
    if (zoe_cache_poll(view->cache, &reloaded, &view->error) && !reloaded)
        view->warning_count = old_warnings;
    return reloaded > 0;
}

void viewer_update(viewer *view, double seconds)
{
    particles_update(view, seconds);
    zoe_player_update(&view->player, seconds);
    view->notice_seconds -= view->asks_to_overwrite ? 0 : seconds;
    view->until_poll -= seconds;
    if (view->until_poll > 0)
        return;
    view->until_poll = POLL_SECONDS;
    if (!view->sheet) {
        view->until_poll *= 3;
        try_to_load(view);
        return;
    }
    if (viewer_poll(view)) {
        refresh(view);
        viewer_say(view, "Reloaded");
    }
}

bool viewer_init(viewer *view, const char *path, const zoe_load_options *options, zoe_error *error)
{
    *view = (viewer){.asked = *options,
                     .scale = 1,
                     .density = 1,
                     .size = {640, 380},
                     .zoom = 1,
                     .shows_markers = true};
    view->asked.warn = keep_warning;
    view->asked.user = view;
    view->cache = zoe_cache_create(error);
    view->font = pen_make_font(error);
    view->chequer = pen_make_chequer(error);
    if (!view->cache || !view->font || !view->chequer)
        return false;
    viewer_open(view, path);
    return true;
}

void viewer_free(viewer *view)
{
    zoe_emitter_free(view->emitter);
    zoe_clips_free(view->own_clips);
    zoe_sheet_free(view->images);
    zoe_font_free(view->font);
    zoe_sheet_free(view->chequer);
    zoe_cache_free(view->cache);
    SDL_free(view->starts);
    SDL_free(view->image_places);
}
