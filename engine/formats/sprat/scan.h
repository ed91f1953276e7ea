/*
 * The tokens of a .sprat file. The first failure sets the load's error and sticks: later calls do
 * nothing and give a value in range, so a record is read straight through and checked once.
 */
#ifndef ZOE_FORMATS_SPRAT_SCAN_H
#define ZOE_FORMATS_SPRAT_SCAN_H

#include "formats/reader.h"

/* The format's bound on coordinates. A few can be added, and each is exact as a float. */
#define ZOEI_SPRAT_MOST (1 << 24)

typedef struct zoei_sprat_scanner {
    zoei_load *load;
    size_t at;
    size_t token;    /* Where the last token began. */
    size_t start;    /* Where the record began. */
    char record[64]; /* The record's value path, such as "sprites[0]". */
    bool crlf;       /* Line ends were converted after the strings were counted. */
    bool failed;
    bool skips_unknown; /* Records of unknown kinds are passed over. */
    int skipped;
    const char *first_skipped; /* In the text. */
    int64_t string_bytes;
    zoei_names strings;
} zoei_sprat_scanner;

zoei_sprat_scanner zoei_sprat_scanner_of(zoei_load *load);
void zoei_sprat_scanner_free(zoei_sprat_scanner *scan);

/* Starts a record: expects its keyword, and names it for errors. */
void zoei_sprat_record(zoei_sprat_scanner *scan, const char *keyword, const char *path, ...)
    ZOEI_PRINTF(3, 4);

int zoei_sprat_int(zoei_sprat_scanner *scan, const char *field, int least, int most);
double zoei_sprat_number(zoei_sprat_scanner *scan, const char *field, double least, double most);

/* Valid while the scanner lives. Equal strings have one address. */
const char *zoei_sprat_string(zoei_sprat_scanner *scan, const char *field);

bool zoei_sprat_string_is_next(const zoei_sprat_scanner *scan);
bool zoei_sprat_record_is_next(zoei_sprat_scanner *scan, const char *keyword);

/* Passes over numbers and strings, up to the next record. */
void zoei_sprat_skip_fields(zoei_sprat_scanner *scan);

/* Expects the end of the file, and warns of the records that were passed over. */
void zoei_sprat_end(zoei_sprat_scanner *scan);

/* Fails with "PLACE: RECORD.FIELD: MESSAGE". `field` may be "". */
void zoei_sprat_fail(zoei_sprat_scanner *scan, size_t offset, const char *field, const char *format,
                     ...) ZOEI_PRINTF(4, 5);

/* Unless `ok`, fails by putting the record's place before the error that is already set. */
void zoei_sprat_check(zoei_sprat_scanner *scan, bool ok);

#endif
