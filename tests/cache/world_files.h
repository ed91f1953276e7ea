/* A small map, font and ambient list, for the cache's tests. */
#ifndef TESTS_CACHE_WORLD_FILES_H
#define TESTS_CACHE_WORLD_FILES_H

#include "support.h"

#define TILESET(class)                                                                             \
    "<tileset name='ground' tilewidth='8' tileheight='8'><image source='tiles.png'/>"              \
    "<tile id='0' type='" class "'/></tileset>"
#define MAP(data)                                                                                  \
    "<map width='2' height='1' tilewidth='8' tileheight='8'>"                                      \
    "<tileset firstgid='1' source='a.tsx'/>"                                                       \
    "<layer><data encoding='csv'>" data "</data></layer></map>"
#define FONT(line_height)                                                                          \
    "common lineHeight=" #line_height " base=7 scaleW=8 scaleH=8 pages=1\n"                        \
    "page id=0 file=\"page.png\"\n"                                                                \
    "char id=65 x=0 y=0 width=5 height=7 xoffset=0 yoffset=0 xadvance=6 page=0\n"
#define RECORD(id, frames, x) "strip.png\n" #id "\n" #frames "\n4\n4\n" #x "\n0\n100\n0\n"

static inline void write_world_files(void)
{
    write_pattern_png("tiles.png", 16, 8);
    write_pattern_png("page.png", 8, 8);
    write_pattern_png("strip.png", 16, 4);
    write_text("a.tsx", TILESET("grass"));
    write_text("a.tmx", MAP("1,0"));
    write_text("a.fnt", FONT(10));
    write_text("a.txt", RECORD(1, 2, 10) RECORD(2, 2, 20));
}

#endif
