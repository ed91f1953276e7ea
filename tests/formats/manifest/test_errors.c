/* What a manifest's mistakes are told. */
#include "../json_files.h"

#define CLIP(keys) HERO "'clips': [{'name': 'A', " keys "}]"
#define TRACK(keys) CLIP("'tracks': {" keys "}")
#define EASE(value) TRACK("'alpha': [{'value': 1, 'ease': " value "}]")
#define GRAPH(keys) CLIP("'loop': true") ", 'graphs': [{" keys "}]"
#define TRANSITION(keys) GRAPH("'states': ['A'], 'transitions': [{" keys "}]")

static void each_mistake_is_refused_with_its_place_and_numbers(void **state)
{
    static const char *const cases[][2] = {
        {"'clips': []", "source: expected the path of an image or a sheet, found nothing"},
        {"'clips': [{'name': 'A', 'frames': [0]}]", "clips[0]: the clip has no frames"},
        {"'source': 'hero.png', 'grid': {'columns': 5}", "32"},
        {"'grid': {'columns': 0}", "grid.columns: expected a whole number of at least 1, found 0"},
        {"'grid': {'cell': 8}", "grid.cell: expected [width, height], found 8"},
        {"'sources': [7]", "sources[0]: expected a path or an object, found 7"},
        {"'color_key': 'pink'", "color_key: expected a colour such as '#ff00ff', found 'pink'"},
        {"'filter': 'blur'", "filter: expected 'nearest' or 'linear', found 'blur'"},
        {"'points': {}", "points.colors: expected an object, found nothing"},
        {"'points': {'row': 1, 'layer': 'a'}", "give 'row' or 'layer', not both"},
        {"'points': {'colors': {'a': '#ff0000', 'b': 'FF0000'}}", "colors.b: 'a' has this colour"},
        {HERO "'pivot': [1, 2, 3]", "pivot: expected [x, y], found a list of 3"},
        {HERO "'pivot': [1e99, 0]", "pivot[0]: expected a number within a billion"},
        {HERO "'markers': {'a': [1, 2]}", "markers.a[0]: expected an object with 'point', 'rect'"},
        {HERO "'markers': {'a': {'circle': [0, 0, -1]}}", "cannot be negative"},
        {HERO "'markers': {'a': {'polygon': [[0, 0]]}}", "at least 3 corners, found a list of 1"},
        {HERO "'slices': {'left': 5, 'right': 5}", "slices: "},
        {HERO "'frames': [{'pivot': [0, 0]}]", "frames[0]: expected 'at' or 'from'"},
        {HERO "'frames': [{'at': 0, 'source': 'b.png'}]", "frames[0].source: expected a path as"},
        {HERO "'clips': {'A': {}}", "clips: expected a list, found an object"},
        {HERO "'clips': [{'frames': [0]}]", "clips[0].name: expected a string, found nothing"},
        {CLIP("'from': [0, 0], 'to': [4, 0]"),
         "clips[0].to: cell [4, 0] is outside the grid of 4 columns and 3 rows"},
        {CLIP("'to': 3"), "clips[0].from: expected a frame"},
        {CLIP("'frames': [0, 12]"), "frames[1]: frame 12 is outside the sheet, which has 12"},
        {CLIP("'frames': []"), "frames: expected at least one frame"},
        {CLIP("'frames': [0], 'from': 0"), "give 'frames' or 'from', not both"},
        {CLIP("'seconds': 0"), "clips[0].seconds: expected a number above 0, found 0"},
        {CLIP("'frames': [0, 1], 'ms': [5, 0]"), "ms[1]: expected a duration above 0, found 0"},
        {CLIP("'frames': [0, 1], 'ms': [5]"),
         "expected 2 durations, one for each keyframe, found 1"},
        {CLIP("'seconds': 1, 'fps': 2"), "give 'seconds' or 'fps', not both"},
        {CLIP("'seconds': 1e300"), "clips[0]: "},
        {CLIP("'loop': true, 'repeat': 2"), "repeat: a clip that loops for ever cannot"},
        {CLIP("'loop': 'yes'"), "loop: expected true or false, found 'yes'"},
        {CLIP("'loop': true, 'loop': false"), "clips[0].loop: the key 'loop' is given twice"},
        {CLIP("'direction': 'pingpong'"), "'ping-pong' or 'ping-pong-reverse', found 'pingpong'"},
        {CLIP("'section': [3, 12]"), "section: keyframes 3 to 12 are not a run within the clip"},
        {CLIP("'next': 'B'"), "clips[0].next: no clip named 'B'; closest: 'A'"},
        {CLIP("'alias': 'B'"), "clips[0].alias: an alias must come after"},
        {CLIP("'alias': 'B', 'frames': [0]"), "give 'alias' or 'frames', not both"},
        {CLIP("'grid': {}"), "clips[0].grid: this key needs a 'source'"},
        {CLIP("'frames': [4, 5], 'events': {'hit': [5]}"),
         "events.hit[0]: keyframe 5 is outside the clip, which has 2"},
        {CLIP("'events': {'hit': {'text': 'a'}}"), "events.hit.at: expected a keyframe"},
        {CLIP("'keyframes': [{'at': 0, 'ms': [1]}]"), "keyframes[0].ms: expected a number"},
        {GRAPH("'states': []"), "graphs[0].states: expected a list of at least one state"},
        {GRAPH("'states': ['B']"), "states[0]: no clip named 'B'"},
        {GRAPH("'states': ['A', 'A']"), "states[1]: there are two states named 'A'"},
        {GRAPH("'states': [{'name': 'A', 'directions': {}}]"), "at least one direction"},
        {TRANSITION("'to': 'B'"), "transitions[0].to: no state named 'B'; closest: 'A'"},
        {TRANSITION("'to': 'A', 'when': {'a': 7}"), "when.a: expected true, false, 'trigger'"},
        {TRANSITION("'to': 'A', 'when': {'a': {}}"), "when.a: expected 'above' or 'below'"},
        {TRANSITION("'to': 'A', 'when': {'a': 1, 'b': 1, 'c': 1, 'd': 1, 'e': 1}"), "at most 4"},
        {TRANSITION("'to': 'A', 'window': 'A'"), "transitions[0].window: no window named 'A'"},
        {GRAPH("'states': ['A'], 'transitions': [{'to': 'A', 'when': {'a': true, 'b': 'trigger'}}],"
               "'expires': {'a': 1}"),
         "expires.a: no trigger named 'a'; closest: 'b'"},
        {CLIP("'facings': 'down'"), "facings: expected a list such as"},
        {CLIP("'facings': ['north']"), "facings[0]: expected 'down', 'down_left', 'left'"},
        {CLIP("'facings': ['up', 'up']"), "facings[1]: 'up' is given twice"},
        {CLIP("'frames': [8], 'facings': ['up', 'left']"),
         "'left' needs row 3, but the grid has 3"},
        {CLIP("'windows': {'a': [3, 12]}"), "windows.a: keyframes 3 to 12 are not a run"},
        {CLIP("'windows': {'a': [1, 2, 3]}"), "windows.a: expected [first, last]"},
        {CLIP("'motion': 3"), "motion: expected [x, y], or an object with 'marker', found 3"},
        {CLIP("'motion': {'marker': 'root'}"), "motion.marker: no marker named 'root'"},
        {CLIP("'motion': {'marker': 'a'}, 'direction': 'ping-pong'"), "marker: a ping-pong"},
        {CLIP("'keyframes': [{'at': 0, 'motion': 1}]"), "keyframes[0].motion: expected [x, y]"},
        {TRACK("'alpha': 1"), "tracks.alpha: expected a list of keys, found 1"},
        {TRACK("'alpha': [255]"), "alpha[0]: expected a number from 0 to 1, found 255"},
        {TRACK("'offset': [0, -3]"), "offset[0]: expected [x, y], found 0"},
        {TRACK("'offset': [{'at': 0}]"), "offset[0].value: expected [x, y], found nothing"},
        {TRACK("'tint': ['red']"), "tint[0]: expected a colour"},
        {TRACK("'scale': [{'at': 0.5, 'value': 1}, 2, {'at': 0.25, 'value': 1}]"),
         "scale[2].at: keys go in order, but an earlier one is at 0.5"},
        {EASE("'quad_in'"), "ease: no curve named 'quad_in'; closest: 'quad-in'"},
        {EASE("'bezier'"), "ease: expected its handles"},
        {EASE("{'bezier': [2, 0, 1, 1]}"), "ease.bezier: x1 and x2 are shares of the time"},
        {EASE("{'steps': 0}"), "ease.steps: expected a whole number of at least 1"},
        {EASE("3"), "ease: expected a curve"},
        {CLIP("'particles': {'speed': [9, 1]}"), "particles.speed: expected [least, most], but 9"},
        {CLIP("'particles': {'rate': -1}"), "rate is not within 0 to"},
    };
    (void)state;
    for (int i = 0; i < COUNT(cases); i++)
        assert_refused(write_manifest(cases[i][0]), cases[i][1]);
}

static void an_unknown_key_warns_and_suggests_the_nearest(void **state)
{
    (void)state;
    warnings heard = {0};
    const char *path = write_manifest("'$schema': 'a', 'comment': 1, " CLIP("\n'secnods': 1"));
    zoe_sheet_free(load_ok(path, &(zoe_load_options){.warn = keep_warning, .user = &heard}));
    assert_string_equal(heard.text,
                        "test.zoe.json: line 3, column 12: clips[0].secnods: unknown key "
                        "\"secnods\" is ignored; did you mean \"seconds\"?\n");
}

static void a_newer_or_missing_version_is_refused_before_anything_else(void **state)
{
    (void)state;
    write_json("a.json", "{'zoetrope': 2, 'source': {'new': true}}");
    assert_refused("a.json", "version 2, and needs a newer zoetrope");
    assert_int_equal(load_error("a.json", NULL).code, ZOE_ERROR_UNSUPPORTED);
    write_json("a.json", "{'source': 'a.png', 'clips': []}");
    assert_refused("a.json", "a manifest starts with its version: 'zoetrope': 1");
}

static void changing_the_same_frames_over_and_over_meets_a_limit(void **state)
{
    (void)state;
    char keys[4096] = HERO "'clips': [{'name': 'A'}";
    for (int i = 0; i < 20; i++)
        SDL_strlcat(keys, ", {'name': 'A', 'flip': 'x'}", sizeof keys);
    SDL_strlcat(keys, "]", sizeof keys);
    zoe_sheet_free(load_manifest(keys));
    zoe_error error = load_error("test.zoe.json", &(zoe_load_options){.limits.keyframes = 50});
    assert_int_equal(error.code, ZOE_ERROR_LIMIT);
    assert_contains(error.message, "limits.keyframes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(each_mistake_is_refused_with_its_place_and_numbers),
        test_with_files(an_unknown_key_warns_and_suggests_the_nearest),
        test_with_files(a_newer_or_missing_version_is_refused_before_anything_else),
        test_with_files(changing_the_same_frames_over_and_over_meets_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
