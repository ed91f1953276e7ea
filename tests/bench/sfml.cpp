// SFML: one atlas and a vertex array.
#include "crowd.h"

#include <SFML/Graphics.hpp>
#include <SFML/OpenGL.hpp>
#include <cstdio>

namespace
{
struct Scene {
    crowd *all;
    sf::RenderWindow window;
    sf::Texture atlas;
    sf::VertexArray quads;
};

void frame(void *user)
{
    Scene &scene = *static_cast<Scene *>(user);
    crowd_update(scene.all);
    crowd_sort(scene.all);
    sf::Vertex *to = &scene.quads[0];
    for (int i = 0; i < scene.all->count; i++, to += 4) {
        const walker &one = scene.all->walkers[scene.all->order[i]];
        float left = one.x - PIVOT_X;
        float top = one.y - PIVOT_Y;
        auto u0 = static_cast<float>((crowd_pose(&one) + one.flipped) * CELL);
        auto u1 = static_cast<float>((crowd_pose(&one) + 1 - one.flipped) * CELL);
        auto v = static_cast<float>(one.sheet * CELL);
        to[0].position = {left, top};
        to[1].position = {left + CELL, top};
        to[2].position = {left + CELL, top + CELL};
        to[3].position = {left, top + CELL};
        to[0].texCoords = {u0, v};
        to[1].texCoords = {u1, v};
        to[2].texCoords = {u1, v + CELL};
        to[3].texCoords = {u0, v + CELL};
    }
    scene.window.clear();
    scene.window.draw(scene.quads, &scene.atlas);
    glFinish();
}
} // namespace

int main(int argc, char **argv)
{
    Scene scene;
    scene.all = crowd_from_arguments(argc, argv);
    scene.window.create(sf::VideoMode(SCREEN_WIDTH, SCREEN_HEIGHT), "crowd");
    scene.atlas.create(ATLAS_WIDTH, ATLAS_HEIGHT);
    scene.atlas.update(reinterpret_cast<const sf::Uint8 *>(scene.all->atlas));
    scene.quads = sf::VertexArray(sf::Quads, static_cast<std::size_t>(scene.all->count) * 4);
    double ms = crowd_time(scene.all, frame, &scene);
    std::printf("%f %u\n", ms, crowd_checksum_opengl());
}
