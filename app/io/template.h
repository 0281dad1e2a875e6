/* Files that are compiled into the program, with {names} in them to be filled in. */
#pragma once

#include "render/draw/embedded.h"
#include "sim/base/text.h"

/* What takes the place of {name} in a template. A list of them ends with a NULL name. */
typedef struct {
    const char *name, *xml;
} TemplateField;

/* The file must be there. */
const char *embedded_text(const EmbeddedFile *files, const char *name);
/* Appends the template. `fields` may be NULL. */
void template_expand(Text *xml, const char *template, const TemplateField *fields);
