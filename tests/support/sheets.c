#include "support.h"

zoe_builder *builder_with(zoe_image image, zoe_filter filter)
{
    zoe_error error;
    zoe_builder *builder = zoe_builder_create(&(zoe_builder_options){.filter = filter}, &error);
    assert_ok(builder && zoe_builder_add_image(builder, &image, &error) == 0, error);
    zoe_image_free(&image);
    return builder;
}

int add_frame(zoe_builder *builder, zoe_frame_desc desc)
{
    zoe_error error;
    int frame = zoe_builder_add_frame(builder, &desc, &error);
    assert_ok(frame >= 0, error);
    return frame;
}

void add_marker(zoe_builder *builder, int frame, zoe_marker marker)
{
    zoe_error error;
    assert_ok(zoe_builder_add_marker(builder, frame, &marker, &error), error);
}

zoe_sheet *finish(zoe_builder *builder)
{
    zoe_error error;
    zoe_sheet *sheet = zoe_builder_finish(builder, &error);
    assert_ok(sheet, error);
    return sheet;
}

zoe_image solid_image(int width, int height, zoe_color color)
{
    zoe_image image = blank_image(width, height);
    fill_box(&image, (zoe_box){0, 0, width, height}, color);
    return image;
}

zoe_sheet *grid_sheet(zoe_image image, zoe_grid grid)
{
    zoe_error error;
    zoe_builder *builder = builder_with(image, ZOE_FILTER_NEAREST);
    assert_ok(zoe_builder_add_grid(builder, 0, &grid, &error) == 0, error);
    return finish(builder);
}
