#include "app/io/pptx/package.h"

#include <assert.h>
#include <string.h>

#include "app/platform/paths.h"
#include "render/backends/page.h"
#include "render/draw/embedded.h"
#include "sim/base/utf8.h"

extern const EmbeddedFile pptx_templates[];

void xml_append_words(Text *xml, const char *words) {
    for (uint32_t character; (character = page_character(&words));) {
        if (character < 128 && strchr("<>&\"", (int)character))
            text_printf(xml, "&#%u;", character);
        else
            utf8_append(xml, character);
    }
}

/* The field that is named by the braces at `at`. Others, such as those round a GUID, name none. */
static const TemplateField *field_at(const char *at, const TemplateField *fields) {
    size_t length = strcspn(at + 1, "}");
    for (const TemplateField *field = fields; field && field->name; field++)
        if (strlen(field->name) == length && strncmp(at + 1, field->name, length) == 0)
            return field;
    return NULL;
}

void template_fill(Text *xml, const char *name, const TemplateField *fields) {
    const EmbeddedFile *file = pptx_templates;
    while (file->name && strcmp(file->name, name) != 0)
        file++;
    assert(file->name);
    const char *rest = file->bytes;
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

void relationships_add(Relationships *list, const char *type, const char *target) {
    static const char USUAL[] =
        "http://schemas.openxmlformats.org/officeDocument/2006/relationships/";
    text_printf(&list->xml, "  <Relationship Id=\"rId%zu\" Type=\"%s%s\" Target=\"%s\"/>\n",
                ++list->count, strchr(type, ':') ? "" : USUAL, type, target);
}

bool package_open(Package *package, const char *path, Error *error) {
    *package = (Package){0};
    return archive_open(&package->archive, path, error);
}

void package_clear(Package *package) {
    archive_clear(&package->archive);
    text_clear(&package->types);
}

static void add_filled(Package *package, const char *name, const char *template_name,
                       const TemplateField *fields) {
    Text xml = {0};
    template_fill(&xml, template_name, fields);
    archive_add_text(&package->archive, name, &xml);
    text_clear(&xml);
}

void package_add_part(Package *package, const char *name, const char *type,
                      const char *template_name, const TemplateField *fields) {
    text_printf(&package->types,
                "  <Override PartName=\"/%s\""
                " ContentType=\"application/vnd.openxmlformats-%s+xml\"/>\n",
                name, type);
    add_filled(package, name, template_name, fields);
}

void package_add_relationships(Package *package, const char *name, Relationships *list) {
    const char *file = path_name(name);
    add_filled(package, phrase("%.*s_rels/%s.rels", (int)(file - name), name, file).text,
               "relationships.xml",
               (TemplateField[]){{"relationships", text_string(&list->xml)}, {0}});
    text_clear(&list->xml);
    list->count = 0;
}

bool package_write(Package *package, SafeFile *file, const Progress *progress, Error *error) {
    add_filled(package, "[Content_Types].xml", "content-types.xml",
               (TemplateField[]){{"overrides", text_string(&package->types)}, {0}});
    return archive_write(&package->archive, file, progress, error);
}
