#include "backend/gl/program.h"

#include "draw/queue.h"

_Static_assert(ZOEI_SLOT_BITS == 26 && ZOEI_SOURCE_PART >> 29 == 1 &&
                   ZOEI_SOURCE_TRIANGLE >> 30 == 1 && ZOE_BLEND_ADD == 1 && ZOE_BLEND_NONE == 3 &&
                   ZOE_BLEND_PREMULTIPLIED == 4 && ZOEI_GL_TABLE_ROW == 1024,
               "the shaders spell these out");

static const char VERTEX[] =
    "layout(location = 0) in vec2 origin;\n"
    "layout(location = 1) in vec4 tint;\n"
    "layout(location = 2) in uint source;\n"
    "layout(location = 3) in vec4 axes;\n"
    "uniform highp usampler2D tables[2];\n"
    "uniform vec2 pixel_size;\n"
    "out vec2 uv;\n"
    "flat out vec4 kept, added;\n"
    "flat out ivec2 unit_and_blend;\n"
    "ivec2 place(uint index, int part) {\n"
    "    return ivec2(int(index & 1023u) * 2 + part, int(index >> 10));\n"
    "}\n"
    "void main() {\n"
    "    int vertex = (source & 0x40000000u) != 0u ? min(gl_VertexID, 2) : gl_VertexID;\n"
    "    vec2 corner = vec2(vertex & 1, vertex >> 1);\n"
    "    uint slot = source & 0x3FFFFFFu;\n"
    "    bool has_part = (source & 0x20000000u) != 0u;\n"
    "    vec2 texel = vec2(0.0);\n"
    "    vec4 flash = vec4(0.0);\n"
    "    if (has_part) {\n"
    "        vec4 first = uintBitsToFloat(texelFetch(tables[1], place(slot, 0), 0));\n"
    "        uvec4 second = texelFetch(tables[1], place(slot, 1), 0);\n"
    "        texel = first.xy + first.zw * corner.x + uintBitsToFloat(second.xy) * corner.y;\n"
    "        flash = vec4(uvec4(second.z) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;\n"
    "        slot = second.w;\n"
    "    }\n"
    "    vec4 edges = uintBitsToFloat(texelFetch(tables[0], place(slot, 0), 0));\n"
    "    uvec4 facts = texelFetch(tables[0], place(slot, 1), 0);\n"
    "    vec2 share = has_part ? texel / vec2(facts.y & 65535u, facts.y >> 16) : corner;\n"
    "    uv = edges.xy + (edges.zw - edges.xy) * share;\n"
    "    kept = vec4(tint.rgb * (1.0 - flash.a), tint.a);\n"
    "    added = vec4(flash.rgb * flash.a, 0.0);\n"
    "    unit_and_blend = ivec2(int(facts.z & 65535u) % UNITS, int(source >> 26 & 7u));\n"
    "    vec2 at = origin + axes.xy * corner.x + axes.zw * corner.y;\n"
    "    gl_Position = vec4(at * pixel_size + vec2(-1.0, 1.0), 0.0, 1.0);\n"
    "}\n";

/* Its result is premultiplied, and an alpha of 0 makes that additive. */
static const char FRAGMENT[] =
    "uniform sampler2D pages[UNITS];\n"
    "in vec2 uv;\n"
    "flat in vec4 kept, added;\n"
    "flat in ivec2 unit_and_blend;\n"
    "out vec4 result;\n"
    "#define TRY(n) if (unit_and_blend.x == n) return textureLod(pages[n], uv, 0.0);\n"
    "vec4 sampled() {\n"
    "#if UNITS > 4\n"
    "    TRY(7) TRY(6) TRY(5) TRY(4)\n"
    "#endif\n"
    "#if UNITS > 2\n"
    "    TRY(3) TRY(2)\n"
    "#endif\n"
    "#if UNITS > 1\n"
    "    TRY(1)\n"
    "#endif\n"
    "    return textureLod(pages[0], uv, 0.0);\n"
    "}\n"
    "void main() {\n"
    "    vec4 color = sampled() * kept;\n"
    "    int blend = unit_and_blend.y;\n"
    "    float own = blend == 4 ? kept.a : blend == 3 ? 1.0 : color.a;\n"
    "    float flash = blend == 3 ? sign(color.a) : color.a;\n"
    "    result = vec4(color.rgb * own + added.rgb * flash, blend == 1 ? 0.0 : color.a);\n"
    "}\n";

static void attach(const zoei_gl *gl, GLuint program, GLenum kind, const char *body, int units)
{
    char head[128];
    SDL_snprintf(head, sizeof head, "#version %s\n#define UNITS %d\n",
                 gl->is_embedded ? "300 es\nprecision highp float;\nprecision highp int;" : "330",
                 units);
    const GLchar *const texts[] = {head, body};
    GLuint shader = gl->CreateShader(kind);
    gl->ShaderSource(shader, 2, texts, NULL);
    gl->CompileShader(shader);
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader);
}

bool zoei_gl_program_build(zoei_gl_program *program, const zoei_gl *gl, int units, zoe_error *error)
{
    static const GLint numbers[ZOEI_GL_UNITS] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    GLuint name = gl->CreateProgram();
    attach(gl, name, GL_VERTEX_SHADER, VERTEX, units);
    attach(gl, name, GL_FRAGMENT_SHADER, FRAGMENT, units);
    gl->LinkProgram(name);
    GLint linked = 0;
    gl->GetProgramiv(name, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[512] = "";
        gl->GetProgramInfoLog(name, sizeof log, NULL, log);
        gl->DeleteProgram(name);
        return zoei_fail(error, ZOE_ERROR_RENDERER, "OpenGL refuses the shaders: %s", log);
    }
    gl->UseProgram(name);
    gl->Uniform1iv(gl->GetUniformLocation(name, "pages"), units, numbers);
    gl->Uniform1iv(gl->GetUniformLocation(name, "tables"), 2, numbers + ZOEI_GL_SLOTS_UNIT);
    *program = (zoei_gl_program){name, gl->GetUniformLocation(name, "pixel_size")};
    return true;
}
