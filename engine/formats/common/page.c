#include "formats/common/page.h"

#include "formats/common/packing.h"

bool zoei_page_push(zoei_load *load, zoei_packed_page *page, zoei_page_frame frame)
{
    return zoei_within_limit(page->frames.count + 1LL, load->options.limits.frames, "frames",
                             "frames", load->error) &&
           zoei_push(&page->frames, frame, load->error);
}

static zoei_image_request request_holding_frames(const zoei_packed_page *page)
{
    zoei_image_request request = page->image;
    for (int i = 0; i < page->frames.count; i++) {
        zoe_box box = page->frames.items[i].desc.source;
        request.width = SDL_max(request.width, box.x + box.w);
        request.height = SDL_max(request.height, box.y + box.h);
    }
    return request;
}

bool zoei_page_add(zoei_load *load, const zoei_packed_page *page)
{
    zoei_image_request request = request_holding_frames(page);
    int image = zoei_add_image(load, &request);
    if (image < 0)
        return zoei_fail_in_text(load, page->place);
    zoei_warn_if_resized(load, &page->image, image);
    for (int i = 0; i < page->frames.count; i++) {
        zoe_frame_desc desc = page->frames.items[i].desc;
        desc.image = image;
        if (!zoei_add_packed_frame(load, desc, page->frames.items[i].flip))
            return zoei_fail_in_text(load, page->frames.items[i].place);
    }
    return true;
}
