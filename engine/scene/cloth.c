/* Verlet cloth at a fixed step. */
#include "base/affine.h"
#include "base/clock.h"
#include "base/memory.h"
#include "scene/cloth_state.h"

enum {
    STEPS_PER_SECOND = ZOEI_CLOTH_RATE,
    /* By then it has come to rest, so the start of a longer update is skipped. */
    MOST_STEPS = 12 * STEPS_PER_SECOND,
    RELAXATIONS = 3,
    MOST_ACROSS = 64
};

static const zoe_time STEP = ZOE_SECOND / STEPS_PER_SECOND;

/* A move is a teleport if it is over this many lengths, and over this many in a second. */
static const float TELEPORT_LENGTHS = 2;
static const float TELEPORT_PACE = 60;

static const float LARGEST = ZOEI_CLOTH_LARGEST;

typedef zoei_rod rod;
typedef zoei_cloth_particle particle;

static bool is_in_range(float value, float least)
{
    return value >= least && value <= LARGEST;
}

static bool is_sane(zoe_vec2 vector)
{
    return is_in_range(vector.x, -LARGEST) && is_in_range(vector.y, -LARGEST);
}

static bool resolve(zoe_cloth_options *options, zoe_error *error)
{
    options->length = options->length != 0 ? options->length : 16;
    options->columns = options->columns ? options->columns : 4;
    options->rows = options->rows ? options->rows : 4;
    options->gravity = options->weightless ? 0 : options->gravity != 0 ? options->gravity : 400;
    options->damping = options->damping != 0 ? options->damping : 5;
    if (SDL_min(options->columns, options->rows) < 2 ||
        SDL_max(options->columns, options->rows) > MOST_ACROSS)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT,
                         "a cloth of %dx%d particles is not within 2 to %d each way",
                         options->columns, options->rows, MOST_ACROSS);
    return (is_in_range(options->length, 0) && is_in_range(options->flare, 0) &&
            is_in_range(options->gravity, -LARGEST) && is_in_range(options->damping, 0) &&
            is_in_range(options->stiffness, 0)) ||
           zoei_fail(error, ZOE_ERROR_ARGUMENT,
                     "a cloth's length, flare, damping or stiffness is negative, or not finite");
}

static int index_count(const zoe_cloth *cloth)
{
    return (cloth->options.columns - 1) * (cloth->options.rows - 1) * 6;
}

zoe_cloth *zoe_cloth_create(const zoe_cloth_options *options, zoe_error *error)
{
    zoe_cloth_options chosen = options ? *options : (zoe_cloth_options){0};
    zoe_cloth *cloth = resolve(&chosen, error) ? zoei_allocate(1, sizeof *cloth, error) : NULL;
    if (!cloth)
        return NULL;
    int across = chosen.columns;
    size_t count = (size_t)across * (size_t)chosen.rows;
    cloth->options = chosen;
    cloth->particles = zoei_allocate(count, sizeof(particle), error);
    cloth->vertices = zoei_allocate(count, sizeof(zoe_mesh_vertex), error);
    cloth->indices = zoei_allocate((size_t)index_count(cloth), sizeof(int), error);
    if (!cloth->particles || !cloth->vertices || !cloth->indices) {
        zoe_cloth_free(cloth);
        return NULL;
    }
    const int corners[] = {0, 1, across + 1, 0, across + 1, across};
    for (int i = 0; i < index_count(cloth); i++)
        cloth->indices[i] = i / 6 + i / 6 / (across - 1) + corners[i % 6];
    return cloth;
}

void zoe_cloth_free(zoe_cloth *cloth)
{
    if (cloth) {
        SDL_free(cloth->particles);
        SDL_free(cloth->vertices);
        SDL_free(cloth->indices);
    }
    SDL_free(cloth);
}

void zoe_cloth_set_wind(zoe_cloth *cloth, zoe_vec2 wind)
{
    if (cloth && is_sane(wind))
        cloth->wind = wind;
}

static float share_of(int index, int count)
{
    return (float)index / (float)(count - 1);
}

static particle *particle_at(const zoe_cloth *cloth, int column, int row)
{
    return &cloth->particles[row * cloth->options.columns + column];
}

/* Where a particle hangs in still air. */
static zoe_vec2 rest_place(const zoe_cloth *cloth, int column, int row)
{
    zoe_vec2 across = zoei_subtract(cloth->stepped.right, cloth->stepped.left);
    float u = share_of(column, cloth->options.columns);
    float v = share_of(row, cloth->options.rows);
    float spread = (u - 0.5F) * v * (across.x < 0 ? -cloth->options.flare : cloth->options.flare);
    return (zoe_vec2){across.x * u + spread, across.y * u + v * cloth->options.length};
}

static float rest_distance(const zoe_cloth *cloth, int column, int row, int to_column, int to_row)
{
    return zoei_length(
        zoei_subtract(rest_place(cloth, column, row), rest_place(cloth, to_column, to_row)));
}

/* Brings two neighbours to their distance at rest. The top row does not give. */
static void relax(const zoe_cloth *cloth, int column, int row, int to_column, int to_row)
{
    particle *own = particle_at(cloth, column, row);
    particle *other = particle_at(cloth, to_column, to_row);
    zoe_vec2 line = zoei_subtract(other->at, own->at);
    float distance = zoei_length(line);
    if (distance < 1e-6F)
        return;
    float excess = 1 - rest_distance(cloth, column, row, to_column, to_row) / distance;
    own->at = zoei_add(own->at, zoei_scale(line, to_row ? excess / 2 : excess));
    if (to_row)
        other->at = zoei_subtract(other->at, zoei_scale(line, excess / 2));
}

/* However hard it is pulled, no particle gets farther from the rod than its cloth reaches. */
static void tether(const zoe_cloth *cloth, int column, int row)
{
    particle *own = particle_at(cloth, column, row);
    zoe_vec2 top = rest_place(cloth, column, 0);
    zoe_vec2 line = zoei_subtract(own->at, top);
    float reach = rest_distance(cloth, column, row, column, 0);
    float distance = zoei_length(line);
    if (distance > reach)
        own->at = zoei_add(top, zoei_scale(line, reach / distance));
}

static void accelerate(zoe_cloth *cloth, zoe_vec2 moved)
{
    const zoe_cloth_options *options = &cloth->options;
    const float squared = 1.0F / (STEPS_PER_SECOND * STEPS_PER_SECOND);
    /* In a double, since each C library rounds expf() in its own way. */
    float kept = (float)exp(-(double)options->damping / STEPS_PER_SECOND);
    float spring = fminf(options->stiffness * squared, 0.5F);
    for (int row = 0; row < options->rows; row++) {
        for (int column = 0; column < options->columns; column++) {
            particle *own = particle_at(cloth, column, row);
            zoe_vec2 rest = rest_place(cloth, column, row);
            float degrees = (float)(cloth->phase * 3 - row * 50 - column * 25);
            zoe_vec2 force = zoei_scale(cloth->wind, 1 + 0.6F * zoei_heading(degrees).y);
            force.y += options->gravity;
            zoe_vec2 velocity = zoei_scale(zoei_subtract(own->at, own->before), kept);
            own->before = zoei_subtract(own->at, moved);
            zoe_vec2 next = zoei_add(own->before, zoei_add(velocity, zoei_scale(force, squared)));
            own->at = row ? zoei_mix(next, rest, spring) : rest;
        }
    }
}

static void step(zoe_cloth *cloth, rod to)
{
    zoe_vec2 moved = zoei_subtract(to.left, cloth->stepped.left);
    cloth->stepped = to;
    cloth->phase = (cloth->phase + 1) % STEPS_PER_SECOND;
    accelerate(cloth, moved);
    int columns = cloth->options.columns;
    int count = columns * cloth->options.rows;
    for (int pass = 0; pass < RELAXATIONS; pass++) {
        for (int i = columns; i < count; i++) {
            relax(cloth, i % columns, i / columns, i % columns, i / columns - 1);
            if (i % columns)
                relax(cloth, i % columns, i / columns, i % columns - 1, i / columns);
        }
    }
    for (int i = columns; i < count; i++)
        tether(cloth, i % columns, i / columns);
}

static void hang(zoe_cloth *cloth, rod to)
{
    cloth->now = cloth->stepped = to;
    cloth->is_hung = true;
    for (int i = 0; i < cloth->options.columns * cloth->options.rows; i++) {
        zoe_vec2 rest = rest_place(cloth, i % cloth->options.columns, i / cloth->options.columns);
        cloth->particles[i] = (particle){rest, rest};
    }
}

/* Renames the columns from the other side, so that the cloth stays put and does not twist. */
static void turn_over(zoe_cloth *cloth)
{
    int columns = cloth->options.columns;
    zoe_vec2 across = zoei_subtract(cloth->stepped.right, cloth->stepped.left);
    for (int i = 0; i < columns * cloth->options.rows; i++) {
        particle *own = &cloth->particles[i];
        particle *other = particle_at(cloth, columns - 1 - i % columns, i / columns);
        particle kept = own < other ? *other : *own;
        if (own < other)
            *other = *own;
        *own = (particle){zoei_subtract(kept.at, across), zoei_subtract(kept.before, across)};
    }
    cloth->now = (rod){cloth->now.right, cloth->now.left};
    cloth->stepped = (rod){cloth->stepped.right, cloth->stepped.left};
}

static void follow_jumps(zoe_cloth *cloth, rod to, double seconds)
{
    if (zoei_dot(zoei_subtract(to.right, to.left),
                 zoei_subtract(cloth->now.right, cloth->now.left)) < 0)
        turn_over(cloth);
    zoe_vec2 jump = zoei_subtract(to.left, cloth->now.left);
    float lengths = zoei_length(jump) / cloth->options.length;
    if (lengths > TELEPORT_LENGTHS && lengths > TELEPORT_PACE * seconds) {
        cloth->now = (rod){to.left, zoei_add(cloth->now.right, jump)};
        cloth->stepped =
            (rod){zoei_add(cloth->stepped.left, jump), zoei_add(cloth->stepped.right, jump)};
    }
}

void zoe_cloth_update(zoe_cloth *cloth, zoe_vec2 left, zoe_vec2 right, double seconds)
{
    if (!cloth || !is_sane(left) || !is_sane(right) || !(seconds >= 0 && isfinite(seconds)))
        return;
    const rod to = {left, right};
    if (!cloth->is_hung)
        hang(cloth, to);
    follow_jumps(cloth, to, seconds);
    zoe_time time = zoei_elapsed(seconds);
    int64_t steps = (cloth->unstepped + time) / STEP;
    int64_t skipped = SDL_max(steps - MOST_STEPS, 0);
    cloth->phase = (int)((cloth->phase + skipped) % STEPS_PER_SECOND);
    for (int64_t i = skipped; i < steps; i++) {
        float share = (float)((double)((i + 1) * STEP - cloth->unstepped) / (double)time);
        step(cloth, (rod){zoei_mix(cloth->now.left, left, share),
                          zoei_mix(cloth->now.right, right, share)});
    }
    cloth->unstepped = (cloth->unstepped + time) % STEP;
    cloth->now = to;
}

zoe_vec2 zoe_cloth_point(const zoe_cloth *cloth, int column, int row)
{
    if (!cloth)
        return (zoe_vec2){0, 0};
    column = SDL_clamp(column, 0, cloth->options.columns - 1);
    row = SDL_clamp(row, 0, cloth->options.rows - 1);
    /* Hung from where the rod is now, so that it does not trail between steps. */
    zoe_vec2 top =
        zoei_mix(cloth->now.left, cloth->now.right, share_of(column, cloth->options.columns));
    return zoei_add(
        top, zoei_subtract(particle_at(cloth, column, row)->at, particle_at(cloth, column, 0)->at));
}

void zoe_cloth_draw(zoe_cloth *cloth, zoe_batch *batch, const zoe_sheet *sheet, int frame,
                    const zoe_style *style)
{
    if (!cloth || !cloth->is_hung)
        return;
    zoe_frame picture = zoe_sheet_frame(sheet, frame);
    int columns = cloth->options.columns;
    int rows = cloth->options.rows;
    for (int i = 0; i < columns * rows; i++)
        cloth->vertices[i] =
            (zoe_mesh_vertex){zoe_cloth_point(cloth, i % columns, i / columns),
                              {share_of(i % columns, columns) * (float)picture.width,
                               share_of(i / columns, rows) * (float)picture.height}};
    zoe_mesh mesh = {cloth->vertices, columns * rows, cloth->indices, index_count(cloth)};
    zoe_batch_draw_mesh(batch, sheet, frame, &mesh, style);
}
