-- The fountain of particles.c, as a ParticleSystem. Returns its frame.
local LIFE = 2

return function(atlas, quads, count)
    local system = love.graphics.newParticleSystem(atlas, count)
    system:setQuads(quads[0], quads[1], quads[2], quads[3])
    system:setParticleLifetime(LIFE)
    system:setEmissionRate(count / LIFE)
    system:setPosition(640, 360)
    system:setSpeed(20, 140)
    system:setSpread(2 * math.pi)
    system:setLinearAcceleration(0, 20)
    system:setSizes(0.5, 1)
    system:setColors(1, 1, 1, 1, 1, 1, 1, 0.25)
    for _ = 1, LIFE * 90 do
        system:update(1 / 60)
    end
    assert(system:getCount() >= count * 0.99)
    return function()
        system:update(1 / 60)
        love.graphics.draw(system)
    end
end
