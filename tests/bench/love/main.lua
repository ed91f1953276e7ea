-- LÖVE: one trimmed atlas and a SpriteBatch. Moving and sorting are done in C, as for the other peers.
local ffi = require("ffi")
ffi.cdef([[
    typedef struct { float x, y, step_x, step_y; int sheet, ticks, flipped; } walker;
    typedef struct { walker *walkers; int *order; const char *atlas; int count, frames; } crowd;
    crowd *crowd_create(const char *backend, int count, int frames, const char *scene);
    void crowd_update(crowd *all);
    void crowd_sort(crowd *all);
    uint32_t crowd_checksum_opengl(void);
    void glFinish(void);
]])
local harness, gl = ffi.load(os.getenv("CROWD_LIBRARY")), ffi.load("libGL.so.1")
local CELL, POSES, SHEETS, TICKS_PER_POSE, WARM_UP_FRAMES = 32, 4, 8, 6, 2
local ART_X, ART_Y, ART_WIDTH, ART_HEIGHT = 9, 6, 14, 24

function love.run()
    local all = harness.crowd_create(arg[2], tonumber(arg[3]), tonumber(arg[4]), arg[5])
    local width, height = POSES * CELL, SHEETS * CELL
    local pixels = ffi.string(all.atlas, width * height * 4)
    local atlas = love.graphics.newImage(love.image.newImageData(width, height, "rgba8", pixels))
    atlas:setFilter("nearest", "nearest")
    local batch = love.graphics.newSpriteBatch(atlas, all.count, "stream")
    local quads = {}
    for i = 0, POSES * SHEETS - 1 do
        local x, y = i % POSES * CELL + ART_X, math.floor(i / POSES) * CELL + ART_Y
        quads[i] = love.graphics.newQuad(x, y, ART_WIDTH, ART_HEIGHT, width, height)
    end

    local function draw_crowd()
        harness.crowd_update(all)
        harness.crowd_sort(all)
        batch:clear()
        for i = 0, all.count - 1 do
            local one = all.walkers[all.order[i]]
            local pose = math.floor(one.ticks / TICKS_PER_POSE) % POSES
            batch:add(quads[one.sheet * POSES + pose], one.x, one.y, 0, 1 - 2 * one.flipped, 1, 16 - ART_X, 30 - ART_Y)
        end
        love.graphics.draw(batch)
    end
    local draw = arg[5] == "particles" and require("particles")(atlas, quads, all.count) or draw_crowd

    local times = {}
    for frame = 1 - WARM_UP_FRAMES, all.frames do
        local start = love.timer.getTime()
        love.graphics.clear(0, 0, 0)
        draw()
        love.graphics.flushBatch()
        gl.glFinish()
        times[math.max(frame, 1)] = (love.timer.getTime() - start) * 1000
    end
    table.sort(times)
    print(string.format("%f %.0f", times[math.floor(#times / 2) + 1], harness.crowd_checksum_opengl()))
    return function() return 0 end
end

function love.errorhandler(message)
    io.stderr:write(message, "\n")
    os.exit(1)
end
