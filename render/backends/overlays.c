#include "render/backends/overlays.h"

#include <string.h>

#include "sim/base/memory.h"

/* How far ahead in the version before a piece is looked for. Missing it only costs room. */
enum { FURTHEST_MATCH = 2000 };
/* In bytes. Beamer makes many copies of the argument of \only. */
enum { LONGEST_GROUP = 4000 };

typedef struct {
    size_t offset; /* in the strings */
    uint64_t hash;
    size_t first, last; /* the versions that have it, from 1 */
    size_t next;        /* in the order of writing; 0 at the end */
} OverlayPiece;

typedef struct {
    size_t *pieces;
    size_t count, capacity;
} OverlayVersion;

struct Overlays {
    Text strings;
    OverlayPiece *pieces; /* the first is only the head of the order */
    size_t count, capacity;
    size_t versions;
    OverlayVersion before, now;
    size_t passed; /* how many pieces of `before` can no longer be matched */
};

Overlays *overlays_new(void) {
    Overlays *overlays = memory_new(1, sizeof *overlays);
    APPEND(overlays->pieces, overlays->count, overlays->capacity) = (OverlayPiece){0};
    return overlays;
}

void overlays_free(Overlays *overlays) {
    if (!overlays)
        return;
    text_clear(&overlays->strings);
    free(overlays->pieces);
    free(overlays->before.pieces);
    free(overlays->now.pieces);
    free(overlays);
}

void overlays_advance(Overlays *overlays) {
    OverlayVersion spent = overlays->before;
    overlays->before = overlays->now;
    overlays->now = spent;
    overlays->now.count = overlays->passed = 0;
    overlays->versions++;
}

/* 0 if there is none. Matches only go forward, which keeps each version in its own order. */
static size_t take_match(Overlays *overlays, const char *source, uint64_t hash) {
    size_t end = MIN(overlays->before.count, overlays->passed + FURTHEST_MATCH);
    for (size_t i = overlays->passed; i < end; i++) {
        const OverlayPiece *piece = &overlays->pieces[overlays->before.pieces[i]];
        if (piece->hash == hash && strcmp(overlays->strings.bytes + piece->offset, source) == 0) {
            overlays->passed = i + 1;
            return overlays->before.pieces[i];
        }
    }
    return 0;
}

void overlays_add(Overlays *overlays, const char *piece) {
    OverlayVersion *now = &overlays->now;
    uint64_t hash = text_hash(piece, 0);
    size_t index = take_match(overlays, piece, hash);
    if (!index) {
        size_t previous = now->count ? now->pieces[now->count - 1] : 0;
        OverlayPiece added = {overlays->strings.length, hash, overlays->versions,
                              .next = overlays->pieces[previous].next};
        index = overlays->pieces[previous].next = overlays->count;
        APPEND(overlays->pieces, overlays->count, overlays->capacity) = added;
        text_append_bytes(&overlays->strings, piece, strlen(piece) + 1);
    }
    overlays->pieces[index].last = overlays->versions;
    APPEND(now->pieces, now->count, now->capacity) = index;
}

size_t overlays_bytes(const Overlays *overlays) {
    return overlays->strings.length;
}

void overlays_write(const Overlays *overlays, Text *text) {
    const OverlayPiece *pieces = overlays->pieces;
    /* Beamer counts a frame's overlays by the highest number in it. */
    if (overlays->versions > 1)
        text_printf(text, "\\only<%zu>{}\n", overlays->versions);
    for (size_t i = pieces[0].next; i;) {
        size_t first = pieces[i].first, last = pieces[i].last;
        bool always = first == 1 && last == overlays->versions;
        if (!always)
            text_printf(text, "\\only<%s%s>{\n",
                        (first == last ? phrase("%zu", last) : phrase("%zu-%zu", first, last)).text,
                        last == overlays->versions ? "" : "|handout:0");
        for (size_t end = text->length + LONGEST_GROUP;
             i && pieces[i].first == first && pieces[i].last == last && text->length < end;
             i = pieces[i].next)
            text_append(text, overlays->strings.bytes + pieces[i].offset);
        text_append(text, always ? "" : "}\n");
    }
}
