#include "render/markup/document.h"

#include "sim/base/memory.h"

static void document_free(void *shared) {
    MarkupDocument *document = shared;
    free(document->blocks);
    free(document->chars);
    free(document->formulas);
    text_clear(&document->strings);
    free(document);
}

MarkupDocument *document_new(void) {
    MarkupDocument *document = memory_new(1, sizeof *document);
    shared_init(&document->shared, document_free);
    document_add_string(document, "", 0);
    return document;
}

void document_fault(MarkupDocument *document, size_t offset, Status status, const char *message) {
    if (document->fault.status != STATUS_OK && document->fault_offset <= offset)
        return;
    error_set(&document->fault, status, "%s", message);
    document->fault_offset = offset;
}

size_t document_add_string(MarkupDocument *document, const char *bytes, size_t length) {
    size_t at = document->strings.length;
    text_append_bytes(&document->strings, bytes, length);
    text_append_bytes(&document->strings, "", 1);
    return at;
}

const MarkupFormula *document_formula(const MarkupDocument *document, const MarkupChar *character) {
    return character->formula ? &document->formulas[character->formula - 1] : NULL;
}

const char *document_string(const MarkupDocument *document, size_t at) {
    return document->strings.bytes + at;
}

size_t document_bytes(const MarkupDocument *document) {
    return sizeof *document + document->block_capacity * sizeof *document->blocks +
           document->char_capacity * sizeof *document->chars +
           document->formula_capacity * sizeof *document->formulas + document->strings.capacity;
}
