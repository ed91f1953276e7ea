/* zoetrope info: a sheet as JSON, or as a summary for people. */
#include "info.h"

static const char *const SHAPES[] = {"point", "rect", "circle", "polygon"};
static const char *const DIRECTIONS[] = {"forward", "reverse", "ping-pong", "ping-pong-reverse"};
static const char *const FILLS[] = {"stretch", "repeat", "mirror", "fixed"};

zoe_time cli_cycle_time(const zoe_clip *clip)
{
    zoe_clip_desc desc = zoe_clip_describe(clip);
    zoe_time time = 0;
    for (int place = 0; place < zoe_clip_cycle_length(clip); place++)
        time += desc.keyframes[zoe_clip_cycle_keyframe(clip, place)].duration;
    return time;
}

static bool has_slices(zoe_slices slices)
{
    return slices.left || slices.top || slices.right || slices.bottom || slices.fill_x ||
           slices.fill_y;
}

static void print_slices_json(zoe_slices slices)
{
    if (has_slices(slices))
        printf(", \"slices\": {\"left\": %d, \"top\": %d, \"right\": %d, \"bottom\": %d, "
               "\"fill\": [\"%s\", \"%s\"]}",
               slices.left, slices.top, slices.right, slices.bottom, FILLS[slices.fill_x],
               FILLS[slices.fill_y]);
}

static void print_marker_json(const char *before, const zoe_marker *marker)
{
    info_open_named(before, marker->name);
    printf(", \"shape\": \"%s\"", SHAPES[marker->shape]);
    info_float(", \"x\": ", marker->position.x);
    info_float(", \"y\": ", marker->position.y);
    if (marker->shape == ZOE_SHAPE_RECT) {
        info_float(", \"w\": ", marker->size.x);
        info_float(", \"h\": ", marker->size.y);
    }
    if (marker->shape == ZOE_SHAPE_CIRCLE)
        info_float(", \"radius\": ", marker->radius);
    for (int i = 0; i < marker->point_count; i++)
        info_pair(i ? ", " : ", \"points\": [", marker->points[i]);
    fputs(marker->point_count ? "]" : "", stdout);
    print_slices_json(marker->slices);
    putchar('}');
}

static void print_frame_json(const zoe_sheet *sheet, int index)
{
    zoe_frame frame = zoe_sheet_frame(sheet, index);
    info_open_named(index ? ",\n  " : "\n  ", frame.name);
    printf(", \"width\": %d, \"height\": %d", frame.width, frame.height);
    if (frame.timed) {
        fputs(", \"duration_ms\": ", stdout);
        cli_print_ms(frame.duration);
    }
    info_pair(", \"pivot\": ", frame.pivot);
    if (frame.scale != 1)
        info_float(", \"scale\": ", frame.scale);
    print_slices_json(frame.slices);
    fputs(", \"markers\": [", stdout);
    zoe_marker marker;
    for (int i = 0; zoe_sheet_marker(sheet, index, NULL, i, &marker); i++)
        print_marker_json(i ? ", " : "", &marker);
    fputs("]}", stdout);
}

static bool loops(const zoe_clip_desc *desc)
{
    return desc->loop || (desc->section.count && !desc->repeat);
}

static void print_cycle(const zoe_clip *clip, const char *separator, int most)
{
    zoe_clip_desc desc = zoe_clip_describe(clip);
    for (int place = 0; place < SDL_min(zoe_clip_cycle_length(clip), most); place++)
        printf("%s%d", place ? separator : "",
               desc.keyframes[zoe_clip_cycle_keyframe(clip, place)].frame);
}

static void print_clip_json(const zoe_clip *clip, int index)
{
    zoe_clip_desc desc = zoe_clip_describe(clip);
    info_open_named(index ? ",\n  " : "\n  ", desc.name);
    fputs(", \"frames\": [", stdout);
    print_cycle(clip, ", ", SDL_MAX_SINT32);
    fputs("], \"duration_ms\": ", stdout);
    cli_print_ms(cli_cycle_time(clip));
    printf(", \"loop\": %s, \"direction\": \"%s\"", loops(&desc) ? "true" : "false",
           DIRECTIONS[desc.direction]);
    if (desc.repeat)
        printf(", \"repeat\": %d", desc.repeat);
    if (desc.next)
        info_json_text(", \"next\": ", desc.next);
    for (int i = 0; i < desc.cue_count; i++) {
        info_open_named(i ? ", " : ", \"events\": [", desc.cues[i].name);
        printf(", \"keyframe\": %d}", desc.cues[i].keyframe);
    }
    fputs(desc.cue_count ? "]" : "", stdout);
    info_motion_json(clip);
    putchar('}');
}

static void print_json(const zoe_sheet *sheet, bool was_guessed)
{
    const zoe_clips *clips = zoe_sheet_clips(sheet);
    info_json_text("{\"format\": ", zoe_sheet_format(sheet));
    zoe_grid grid = cli_grid_of(sheet);
    if (grid.columns * grid.rows > !was_guessed)
        printf(",\n \"grid\": [%d, %d]", grid.columns, grid.rows);
    fputs(",\n \"frames\": [", stdout);
    for (int i = 0; i < zoe_sheet_frame_count(sheet); i++)
        print_frame_json(sheet, i);
    fputs("],\n \"clips\": [", stdout);
    for (int i = 0; i < zoe_clips_count(clips); i++)
        print_clip_json(zoe_clips_at(clips, i), i);
    putchar(']');
    info_graphs_json(clips);
    puts("}");
}

static void summarise_frame(const zoe_sheet *sheet, int index)
{
    zoe_frame frame = zoe_sheet_frame(sheet, index);
    printf("  %3d  %dx%d", index, frame.width, frame.height);
    info_pair("  pivot ", frame.pivot);
    if (frame.timed) {
        fputs("  ", stdout);
        cli_print_ms(frame.duration);
        fputs(" ms", stdout);
    }
    info_text(frame.name[0] ? "  " : "", frame.name);
    fputs(has_slices(frame.slices) ? "  nine-slice" : "", stdout);
    zoe_marker marker;
    for (int i = 0; i < MOST_LISTED && zoe_sheet_marker(sheet, index, NULL, i, &marker); i++)
        info_text(i ? ", " : "  markers: ", marker.name);
    puts(frame.marker_count > MOST_LISTED ? ", ..." : "");
}

static void summarise_clip(const zoe_clip *clip)
{
    zoe_clip_desc desc = zoe_clip_describe(clip);
    info_text("  ", desc.name);
    fputs(": ", stdout);
    cli_print_ms(cli_cycle_time(clip));
    fputs(loops(&desc) ? " ms, loops" : desc.repeat ? " ms" : " ms, once", stdout);
    if (desc.repeat)
        printf(", %d pass%s", desc.repeat, desc.repeat == 1 ? "" : "es");
    if (desc.direction != ZOE_FORWARD)
        printf(", %s", DIRECTIONS[desc.direction]);
    if (desc.next)
        info_text(", then ", desc.next);
    fputs(desc.keyframe_count ? "; frames " : "; no frames", stdout);
    print_cycle(clip, " ", MOST_LISTED);
    fputs(zoe_clip_cycle_length(clip) > MOST_LISTED ? " ..." : "", stdout);
    for (int i = 0; i < SDL_min(desc.cue_count, MOST_LISTED); i++) {
        info_text(i ? ", " : "; events: ", desc.cues[i].name);
        printf(" at %d", desc.cues[i].keyframe);
    }
    fputs(desc.cue_count > MOST_LISTED ? ", ..." : "", stdout);
    info_motion_summary(clip);
    putchar('\n');
}

static void print_summary(const char *file, const zoe_sheet *sheet)
{
    const zoe_clips *clips = zoe_sheet_clips(sheet);
    int frames = zoe_sheet_frame_count(sheet);
    info_text("", file);
    info_text(": ", zoe_sheet_format(sheet));
    printf("\n\nFrames: %d\n", frames);
    for (int i = 0; i < SDL_min(frames, MOST_LISTED); i++)
        summarise_frame(sheet, i);
    if (frames > MOST_LISTED)
        printf("  and %d more; --json lists them all\n", frames - MOST_LISTED);
    printf("\nClips: %d\n", zoe_clips_count(clips));
    for (int i = 0; i < zoe_clips_count(clips); i++)
        summarise_clip(zoe_clips_at(clips, i));
    info_graphs_summary(clips);
}

static void ignore_warning(const char *message, void *user)
{
    (void)message;
    (void)user;
}

static void hint_at_grid(const cli_request *request)
{
    zoe_load_options options = request->load;
    options.guess_grid = true;
    options.warn = ignore_warning;
    zoe_sheet *sheet = zoe_sheet_load(request->file, &options, NULL);
    zoe_grid grid = cli_grid_of(sheet);
    if (grid.columns * grid.rows > 1)
        printf("\nIt looks like %dx%d cells, each of %dx%d pixels. --grid auto cuts it so.\n",
               grid.columns, grid.rows, grid.cell_width, grid.cell_height);
    zoe_sheet_free(sheet);
}

/* A summary ends with the load's warnings, so they wait here. */
typedef struct warning_list {
    int count;
    zoe_error first[MOST_LISTED];
} warning_list;

static void keep_warning(const char *message, void *user)
{
    warning_list *list = user;
    if (list->count < MOST_LISTED)
        SDL_strlcpy(list->first[list->count++].message, message, sizeof list->first[0].message);
    else
        cli_warn(message, NULL);
}

int cli_info(const cli_request *request)
{
    warning_list warnings = {0};
    cli_request quiet = *request;
    quiet.load.warn = keep_warning;
    quiet.load.user = &warnings;
    zoe_error error;
    zoe_sheet *sheet =
        zoe_sheet_load(request->file, request->json ? &request->load : &quiet.load, &error);
    if (!sheet && cli_is_map(&error))
        return cli_map_info(request);
    if (!sheet && cli_is_font(&error))
        return cli_font_info(request);
    if (!sheet)
        cli_fail_with(&error);
    if (sheet && request->json)
        print_json(sheet, request->load.guess_grid);
    else if (sheet)
        print_summary(request->file, sheet);
    if (!request->json && cli_is_uncut(sheet, &request->load))
        hint_at_grid(request);
    if (sheet && warnings.count)
        printf("\nWarnings: %d\n", warnings.count);
    for (int i = 0; i < warnings.count; i++) {
        if (sheet) {
            info_text("  warning: ", warnings.first[i].message);
            putchar('\n');
        } else {
            cli_warn(warnings.first[i].message, NULL);
        }
    }
    int status = sheet ? CLI_DONE : CLI_FAILED;
    zoe_sheet_free(sheet);
    return status;
}
