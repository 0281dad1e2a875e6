/* PDF with real text in embedded fonts, a point to a pixel. The same pages give the same bytes. */
#pragma once

#include "render/backends/page.h"

typedef struct Pdf Pdf;

/* The document is appended to `bytes`, which must outlive it. */
Pdf *pdf_new(Text *bytes);
/* The page's list must be tidy. Its title becomes a bookmark. */
void pdf_add_page(Pdf *pdf, const Page *page);
/* These are for the page that will be added next. A viewer shows the label as its number; cairo
 * loses one that is only digits. */
void pdf_add_bookmark(Pdf *pdf, const char *title);
void pdf_set_label(Pdf *pdf, const char *label);
/* Completes the document and frees `pdf`. Returns NULL, or what went wrong. */
const char *pdf_finish(Pdf *pdf);
