#include "app/io/template.h"

#include <assert.h>
#include <string.h>

/* The field that is named by the braces at `at`. Others, such as those round a GUID, name none. */
static const TemplateField *field_at(const char *at, const TemplateField *fields) {
    size_t length = strcspn(at + 1, "}");
    for (const TemplateField *field = fields; field && field->name; field++)
        if (strlen(field->name) == length && strncmp(at + 1, field->name, length) == 0)
            return field;
    return NULL;
}

const char *embedded_text(const EmbeddedFile *files, const char *name) {
    const EmbeddedFile *file = files;
    while (file->name && strcmp(file->name, name) != 0)
        file++;
    assert(file->name);
    return file->bytes;
}

void template_expand(Text *xml, const char *template, const TemplateField *fields) {
    const char *rest = template;
    for (const char *at = rest; (at = strchr(at, '{')); at++) {
        const TemplateField *field = field_at(at, fields);
        if (!field)
            continue;
        text_append_bytes(xml, rest, (size_t)(at - rest));
        text_append(xml, field->xml);
        rest = at + strlen(field->name) + 2;
    }
    text_append(xml, rest);
}
