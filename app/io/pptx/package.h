/* An Open Packaging Conventions file: a zip of parts, with a list of their types, and for each part
 * a list of those that it refers to. The XML comes from the templates in parts/. */
#pragma once

#include "app/io/pptx/archive.h"
#include "app/io/template.h"
#include "render/backends/xml.h"

typedef struct {
    Archive archive;
    Text types;
} Package;

/* What one part refers to. Zeroed, it is empty. They get the ids rId1, rId2 and so on. */
typedef struct {
    Text xml;
    size_t count;
} Relationships;

/* Appends the template with this file name. `fields` may be NULL. */
void template_fill(Text *xml, const char *name, const TemplateField *fields);

/* `type` is a URI, or only the last word of one of Office's usual ones. */
void relationships_add(Relationships *list, const char *type, const char *target);

/* Always end with package_clear. */
bool package_open(Package *package, const char *path, Error *error);
void package_clear(Package *package);
/* `type` is what follows "application/vnd.openxmlformats-" in its content type, less "+xml". */
void package_add_part(Package *package, const char *name, const char *type,
                      const char *template_name, const TemplateField *fields);
/* Those of the part with this name, or of the package if that is empty. It clears the list. */
void package_add_relationships(Package *package, const char *name, Relationships *list);
bool package_write(Package *package, SafeFile *file, const Progress *progress, Error *error);
