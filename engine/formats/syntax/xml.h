/* Visits the elements of an XML source through expat, and reads their attributes. */
#ifndef ZOE_FORMATS_SYNTAX_XML_H
#define ZOE_FORMATS_SYNTAX_XML_H

#include "formats/reader.h"

/* Valid during the visit. */
typedef struct zoei_element {
    zoei_load *load;
    const char *name;
    const char **attributes;
    int depth;         /* 0 for the root. */
    const char *place; /* In the source's text. */
} zoei_element;

/* On failure it sets the load's error, which is then given the element's place. */
typedef bool (*zoei_element_fn)(const zoei_element *element, void *user);

/* For detection: a quick look that parses nothing. */
bool zoei_xml_root_is(const zoei_source *source, const char *name);

/* Calls `visit` at the start of each element. The root must be named `root`. */
bool zoei_xml_read(zoei_load *load, const char *root, zoei_element_fn visit, void *user);

/* The same, and `on_text` gets the character data, in pieces, with its element's depth. */
typedef bool (*zoei_text_fn)(const char *text, int length, int depth, void *user);
bool zoei_xml_read_with_text(zoei_load *load, const char *root, zoei_element_fn visit,
                             zoei_text_fn on_text, void *user);

bool zoei_xml_is(const zoei_element *element, const char *name);

/* An attribute, or NULL if it is absent or empty. */
const char *zoei_xml_text(const zoei_element *element, const char *key);
bool zoei_xml_require(const zoei_element *element, const char *key);

/* These leave the result as it is when the attribute is absent. */
bool zoei_xml_float(const zoei_element *element, const char *key, float *number);
bool zoei_xml_bool(const zoei_element *element, const char *key, bool *flag);

/* Fails with the attribute's name, what was expected and what it holds. */
bool zoei_xml_expected(const zoei_element *element, const char *key, const char *wanted);

#endif
