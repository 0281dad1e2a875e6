/* Pictures with their notes, set down the columns of A4 pages. Lengths are in points. An entry
 * whose notes need more than its share of a page takes more, and goes on in the next column. */
#pragma once

#include "render/backends/page.h"
#include "render/views/stage.h"

enum { MOST_ON_A_HANDOUT_PAGE = 8 };

#define A4_WIDTH 595.276
#define A4_HEIGHT 841.89

typedef struct {
    const char *source; /* markup; borrowed */
    LiveValues live;
} HandoutNote;

typedef struct {
    DrawKit *kit;
    int share; /* how many entries a page is for */
    /* Gets each page as it is finished, tidy; and each entry's name just before its page. */
    void (*take_page)(void *context, const Page *page);
    void (*take_name)(void *context, const char *name); /* or NULL */
    void *context;
    double preview_scale; /* pixels to a point, if the pages are only to be painted; or 0 */

    DrawList list; /* of the page under way */
    size_t column; /* counted through all the pages */
    double y;
} Handout;

/* The fields from `list` on must be zero. */
void handout_begin(Handout *handout);
/* The scene's notes at the moment of its still. They borrow from it. */
HandoutNote handout_note(DrawKit *kit, const BuiltScene *built);

typedef struct {
    const BuiltScene *built; /* with no model, only the picture's outline is drawn */
    const char *number, *name;
    const HandoutNote *notes; /* if there are none, it gets lines to write on */
    size_t note_count;
} HandoutEntry;

/* Returns whether the picture has all its detail. */
bool handout_add(Handout *handout, const HandoutEntry *entry);
/* Gives the last page, and frees what the handout holds. */
void handout_end(Handout *handout);
