// SFML: one trimmed atlas and a vertex array.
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
        float left = one.x + (ART_X - PIVOT_X);
        float top = one.y + (ART_Y - PIVOT_Y);
        int column = crowd_pose(&one) * CELL + ART_X;
        auto u0 = static_cast<float>(column + one.flipped * ART_WIDTH);
        auto u1 = static_cast<float>(column + !one.flipped * ART_WIDTH);
        auto v = static_cast<float>(one.sheet * CELL + ART_Y);
        to[0].position = {left, top};
        to[1].position = {left + ART_WIDTH, top};
        to[2].position = {left + ART_WIDTH, top + ART_HEIGHT};
        to[3].position = {left, top + ART_HEIGHT};
        to[0].texCoords = {u0, v};
        to[1].texCoords = {u1, v};
        to[2].texCoords = {u1, v + ART_HEIGHT};
        to[3].texCoords = {u0, v + ART_HEIGHT};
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
