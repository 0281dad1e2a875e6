#include "app/io/pptx/package.h"

#include <string.h>

#include "app/platform/paths.h"

extern const EmbeddedFile pptx_templates[];

void template_fill(Text *xml, const char *name, const TemplateField *fields) {
    template_expand(xml, embedded_text(pptx_templates, name), fields);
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
