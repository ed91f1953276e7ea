#include "formats/syntax/xml.h"

#include <expat.h>
#include <limits.h>
#include <math.h>
#include <string.h>

#define SPACES " \t\r\n"

enum {
    MOST_ENTITY_BYTES = 1 << 20
};

typedef struct walk {
    zoei_load *load;
    XML_Parser parser;
    const char *start;
    const char *root;
    zoei_element_fn visit;
    zoei_text_fn on_text;
    void *user;
    int depth;
    int64_t references; /* An upper bound; 0 until an entity is declared. */
    bool failed;
} walk;

bool zoei_xml_root_is(const zoei_source *source, const char *name)
{
    size_t length = 0;
    const char *root = source->text ? zoei_xml_root(source->text, source->text_size, &length) : "";
    return length == strlen(name) && memcmp(root, name, length) == 0;
}

static const char *current_place(const walk *xml)
{
    XML_Index offset = XML_GetCurrentByteIndex(xml->parser);
    return xml->start + SDL_max(offset, 0);
}

static void stop(walk *xml)
{
    if (!xml->failed)
        zoei_fail_in_text(xml->load, current_place(xml));
    xml->failed = true;
    XML_StopParser(xml->parser, XML_FALSE);
}

static bool visit_element(const walk *xml, const zoei_element *element)
{
    zoei_load *load = xml->load;
    if (element->depth == 0 && !zoei_xml_is(element, xml->root))
        return zoei_fail(load->error, ZOE_ERROR_DATA, "expected <%s>, found <%.60s>", xml->root,
                         element->name);
    return zoei_within_limit(element->depth + 1LL, load->options.limits.nesting,
                             "levels of nesting", "nesting", load->error) &&
           xml->visit(element, xml->user);
}

static void XMLCALL on_start(void *user, const XML_Char *name, const XML_Char **attributes)
{
    walk *xml = user;
    zoei_element element = {xml->load, name, attributes, xml->depth++, current_place(xml)};
    if (!xml->failed && !visit_element(xml, &element))
        stop(xml);
}

static void XMLCALL on_end(void *user, const XML_Char *name)
{
    (void)name;
    ((walk *)user)->depth--;
}

static void XMLCALL on_characters(void *user, const XML_Char *text, int length)
{
    walk *xml = user;
    if (!xml->failed && xml->on_text && !xml->on_text(text, length, xml->depth - 1, xml->user))
        stop(xml);
}

static int64_t count_references(const char *text)
{
    int64_t count = 1;
    for (; *text; text++)
        count += *text == '&' || *text == '%';
    return count;
}

/*
 * Expat's own guard lets a file grow a hundredfold, and not every build has it. With no nesting,
 * expansion is at most the longest value at every reference.
 */
static void XMLCALL on_entity(void *user, const XML_Char *name, int is_parameter,
                              const XML_Char *value, int length, const XML_Char *base,
                              const XML_Char *system_id, const XML_Char *public_id,
                              const XML_Char *notation)
{
    (void)is_parameter, (void)base, (void)system_id, (void)public_id, (void)notation;
    walk *xml = user;
    if (xml->failed)
        return;
    if (!value) {
        zoei_warn(xml->load, "the external entity \"%.60s\" is not fetched", name);
        return;
    }
    if (!xml->references)
        xml->references = count_references(xml->start);
    if (memchr(value, '&', (size_t)length))
        zoei_error_set(xml->load->error, ZOE_ERROR_LIMIT,
                       "the entity \"%.60s\" refers to another; the limit is one level", name);
    else if (length * xml->references > MOST_ENTITY_BYTES)
        zoei_error_set(xml->load->error, ZOE_ERROR_LIMIT,
                       "the entity \"%.60s\" could expand past the limit of %d bytes", name,
                       MOST_ENTITY_BYTES);
    else
        return;
    stop(xml);
}

/* Declared attributes cost time at every element, and no sheet writer emits them. */
static void XMLCALL on_attribute_list(void *user, const XML_Char *element, const XML_Char *name,
                                      const XML_Char *type, const XML_Char *fallback, int required)
{
    (void)name, (void)type, (void)fallback, (void)required;
    walk *xml = user;
    if (xml->failed)
        return;
    zoei_error_set(xml->load->error, ZOE_ERROR_UNSUPPORTED,
                   "the <!ATTLIST> for <%.60s> is not supported; remove it", element);
    stop(xml);
}

/* Expat stops at the first character that cannot be part of the reference. */
static bool follows_bare_ampersand(const walk *xml)
{
    const char *at = current_place(xml);
    while (at > xml->start && !strchr(SPACES "&;<>\"'", at[-1]))
        at--;
    return at > xml->start && at[-1] == '&';
}

static const char *describe_damage(const walk *xml, enum XML_Error code)
{
    if (code == XML_ERROR_NO_ELEMENTS)
        return "expected a closing tag, found the end of the file";
    if (code == XML_ERROR_INVALID_TOKEN && follows_bare_ampersand(xml))
        return "found a bare \"&\"; write it as \"&amp;\"";
    return XML_ErrorString(code);
}

static bool parse(walk *xml, int size)
{
    XML_SetUserData(xml->parser, xml);
    XML_SetElementHandler(xml->parser, on_start, on_end);
    XML_SetCharacterDataHandler(xml->parser, on_characters);
    XML_SetEntityDeclHandler(xml->parser, on_entity);
    XML_SetAttlistDeclHandler(xml->parser, on_attribute_list);
    if (XML_Parse(xml->parser, xml->start, size, XML_TRUE) == XML_STATUS_OK || xml->failed)
        return !xml->failed;
    enum XML_Error code = XML_GetErrorCode(xml->parser);
    if (code == XML_ERROR_NO_MEMORY)
        return zoei_fail_memory(xml->load->error);
    zoei_error_set(xml->load->error, ZOE_ERROR_DATA, "damaged XML: %s", describe_damage(xml, code));
    return zoei_fail_in_text(xml->load, current_place(xml));
}

bool zoei_xml_read(zoei_load *load, const char *root, zoei_element_fn visit, void *user)
{
    return zoei_xml_read_with_text(load, root, visit, NULL, user);
}

bool zoei_xml_read_with_text(zoei_load *load, const char *root, zoei_element_fn visit,
                             zoei_text_fn on_text, void *user)
{
    static const XML_Memory_Handling_Suite memory = {SDL_malloc, SDL_realloc, SDL_free};
    /* Expat refuses even a blank line before the declaration. */
    size_t blank = strspn(load->source.text, SPACES);
    size_t size = load->source.text_size - blank;
    if (!zoei_within_limit((long long)size, INT_MAX, "bytes of XML", "file_bytes", load->error))
        return false;
    walk xml = {.load = load,
                /* The text is decoded already, whatever its declaration says. */
                .parser = XML_ParserCreate_MM("UTF-8", &memory, NULL),
                .start = load->source.text + blank,
                .root = root,
                .visit = visit,
                .on_text = on_text,
                .user = user};
    if (!xml.parser)
        return zoei_fail_memory(load->error);
    bool ok = parse(&xml, (int)size);
    XML_ParserFree(xml.parser);
    return ok;
}

bool zoei_xml_is(const zoei_element *element, const char *name)
{
    return strcmp(element->name, name) == 0;
}

const char *zoei_xml_text(const zoei_element *element, const char *key)
{
    for (const char **at = element->attributes; *at; at += 2)
        if (strcmp(at[0], key) == 0)
            return *at[1] ? at[1] : NULL;
    return NULL;
}

bool zoei_xml_require(const zoei_element *element, const char *key)
{
    return zoei_xml_text(element, key) ||
           zoei_fail(element->load->error, ZOE_ERROR_DATA, "%s.%s: expected a value, found none",
                     element->name, key);
}

bool zoei_xml_expected(const zoei_element *element, const char *key, const char *wanted)
{
    const char *found = zoei_xml_text(element, key);
    return zoei_fail(element->load->error, ZOE_ERROR_DATA, "%s.%s: expected %s, found \"%.60s\"",
                     element->name, key, wanted, found ? found : "");
}

bool zoei_xml_float(const zoei_element *element, const char *key, float *number)
{
    const char *text = zoei_xml_text(element, key);
    double value;
    if (!text)
        return true;
    if (!zoei_parse_number(text, strlen(text), &value) || !(fabs(value) <= 1e10))
        return zoei_xml_expected(element, key, "a number");
    *number = (float)value;
    return true;
}

bool zoei_xml_bool(const zoei_element *element, const char *key, bool *flag)
{
    const char *text = zoei_xml_text(element, key);
    if (!text)
        return true;
    *flag = SDL_strcasecmp(text, "true") == 0 || strcmp(text, "1") == 0;
    return *flag || SDL_strcasecmp(text, "false") == 0 || strcmp(text, "0") == 0 ||
           zoei_xml_expected(element, key, "true or false");
}
