#include "backend/sdl/renderer.h"

static zoe_vec2 measure(zoei_backend *backend)
{
    SDL_Rect viewport;
    SDL_RenderGetViewport(backend->renderer, &viewport);
    /* A scaled viewport's size is rounded down. */
    return (zoe_vec2){(float)viewport.w + 1, (float)viewport.h + 1};
}

static void forget(zoei_scratch_texture *scratch)
{
    if (scratch->texture)
        SDL_DestroyTexture(scratch->texture);
    *scratch = (zoei_scratch_texture){0};
}

static bool rebuild(zoei_backend *backend, zoe_error *error)
{
    (void)error;
    zoei_renderer *own = (zoei_renderer *)backend;
    for (int i = 0; i < own->textures.count; i++)
        zoei_renderer_drop(backend, i);
    forget(&own->staging);
    forget(&own->opaque_staging);
    forget(&own->reading);
    return true;
}

static void destroy(zoei_backend *backend)
{
    zoei_renderer *own = (zoei_renderer *)backend;
    rebuild(backend, NULL);
    SDL_free(own->textures.items);
    SDL_free(own->pixels.items);
    SDL_free(own->vertices.items);
    SDL_free(own->indices.items);
    SDL_free(own->marks.items);
    SDL_free(own);
}

static SDL_Texture *straight_texture(zoei_backend *backend, int index, zoe_error *error)
{
    zoei_renderer *own = (zoei_renderer *)backend;
    const zoei_slot *slot = &backend->pages->slots.items[index];
    return zoei_page_texture(own, slot->page, zoei_straight_alpha(own, slot), error);
}

static int draw(zoei_backend *backend, const zoei_run *run, zoe_error *error)
{
    return ((zoei_renderer *)backend)->is_software ? zoei_software_draw(backend, run, error)
                                                   : zoei_geometry_draw(backend, run, error);
}

static const zoei_backend_class RENDERER = {.measure = measure,
                                            .draw = draw,
                                            .free = destroy,
                                            .upload = zoei_renderer_upload,
                                            .drop = zoei_renderer_drop,
                                            .rebuild = rebuild,
                                            .texture = straight_texture};

static SDL_BlendMode premultiplied_mode(SDL_Renderer *renderer)
{
    const SDL_BlendMode over = SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    SDL_BlendMode before;
    SDL_GetRenderDrawBlendMode(renderer, &before);
    bool is_taken = SDL_SetRenderDrawBlendMode(renderer, over) == 0;
    SDL_SetRenderDrawBlendMode(renderer, before);
    return is_taken ? over : SDL_BLENDMODE_INVALID;
}

zoe_batch *zoe_batch_create(SDL_Renderer *renderer, const zoe_batch_options *options,
                            zoe_error *error)
{
    bool is_software = false;
    int largest_side = 0;
    bool is_usable = zoei_require(renderer, error) &&
                     (sdl_describe_renderer(renderer, &is_software, &largest_side) ||
                      zoei_fail_sdl(error, "use the renderer"));
    zoei_renderer *own = is_usable ? zoei_allocate(1, sizeof *own, error) : NULL;
    if (!own)
        return NULL;
    own->is_software = is_software;
    own->over = own->is_software ? SDL_BLENDMODE_INVALID : premultiplied_mode(renderer);
    own->kernels = zoei_best_kernels();
    own->base = (zoei_backend){.kind = &RENDERER,
                               .renderer = renderer,
                               .largest_side = largest_side,
                               .needs_silhouettes = own->over != SDL_BLENDMODE_INVALID};
    return zoei_batch_create(&own->base, options, error);
}
