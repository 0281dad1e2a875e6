#include "render/backends/xml.h"

#include "render/backends/page.h"
#include "sim/base/utf8.h"

static const char *entity_of(uint32_t character) {
    switch (character) {
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '&':
        return "&amp;";
    case '"':
        return "&quot;";
    default:
        return NULL;
    }
}

void xml_append_words(Text *xml, const char *words) {
    for (uint32_t character; (character = page_character(&words));) {
        const char *entity = entity_of(character);
        if (entity)
            text_append(xml, entity);
        else
            utf8_append(xml, character);
    }
}
