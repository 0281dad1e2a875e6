#include "render/backends/indexed.h"

#include "sim/base/memory.h"

enum { SLOT_BITS = 17, SLOTS = 1 << SLOT_BITS, RECENT_BITS = 14, MOST_COLOURS = 255 };

typedef struct {
    uint32_t colour; /* zero in an empty slot */
    double pixels;
} Count;

struct ColourCounts {
    Count slots[SLOTS];
    size_t used;
};

ColourCounts *colour_counts_new(void) {
    return memory_new(1, sizeof(ColourCounts));
}

void colour_counts_free(ColourCounts *counts) {
    free(counts);
}

static inline size_t slot_of(uint32_t colour, int bits) {
    return colour * 0x9e3779b1U >> (32 - bits);
}

/* A crowded table still admits a colour that comes in a long run, since that may be the colour of a
 * flat area. */
static void count_run(ColourCounts *counts, uint32_t colour, int pixels) {
    size_t at = slot_of(colour, SLOT_BITS);
    while (counts->slots[at].colour && counts->slots[at].colour != colour)
        at = (at + 1) % SLOTS;
    if (!counts->slots[at].colour) {
        if (counts->used > (pixels > 3 ? SLOTS * 3 / 4 : SLOTS / 2))
            return;
        counts->slots[at].colour = colour;
        counts->used++;
    }
    /* An error in a flat area shows far more than one on an edge. */
    counts->slots[at].pixels += pixels > 3 ? 64.0 * pixels : pixels;
}

void colour_counts_add(ColourCounts *counts, Canvas canvas) {
    for (int y = 0; y < canvas.height; y++) {
        const uint32_t *row = canvas.pixels + (ptrdiff_t)y * canvas.stride;
        for (int from = 0, to = 0; from < canvas.width; from = to) {
            while (to < canvas.width && row[to] == row[from])
                to++;
            count_run(counts, row[from], to - from);
        }
    }
}

/* Squared, with the eye's rough weights. */
static inline int distance(uint32_t a, uint32_t b) {
    int red = (int)(a >> 16 & 255) - (int)(b >> 16 & 255);
    int green = (int)(a >> 8 & 255) - (int)(b >> 8 & 255), blue = (int)(a & 255) - (int)(b & 255);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/* Repeatedly adds the colour that the table so far serves worst. */
ColourTable colour_counts_choose(const ColourCounts *counts) {
    Count *seen = memory_new(counts->used, sizeof *seen);
    int *gaps = memory_new(counts->used, sizeof *gaps);
    size_t count = 0;
    for (size_t i = 0; i < SLOTS; i++) {
        if (counts->slots[i].colour) {
            gaps[count] = distance(0, 0xffffff);
            seen[count++] = counts->slots[i];
        }
    }
    ColourTable table = {0};
    while (table.count < MOST_COLOURS && (size_t)table.count < count) {
        size_t worst = 0;
        for (size_t i = 0; i < count; i++)
            if (seen[i].pixels * gaps[i] > seen[worst].pixels * gaps[worst])
                worst = i;
        table.colours[table.count++] = seen[worst].colour;
        for (size_t i = 0; i < count; i++) {
            int gap = distance(seen[i].colour, seen[worst].colour);
            gaps[i] = MIN(gaps[i], gap);
        }
    }
    free(gaps);
    free(seen);
    return table;
}

static uint32_t nearest(const ColourTable *table, uint32_t colour) {
    uint32_t best = UINT32_MAX;
    for (int i = 0; i < table->count; i++) {
        uint32_t score = (uint32_t)distance(colour, table->colours[i]) << 8 | (uint32_t)i;
        best = MIN(best, score);
    }
    return best & 255;
}

void colour_table_apply(const ColourTable *table, Canvas canvas, uint8_t *indices) {
    /* Each holds a colour, with its index in place of its alpha. All start as black. */
    uint32_t *recent = memory_new(1 << RECENT_BITS, sizeof *recent);
    uint32_t entry = nearest(table, 0) << 24;
    for (size_t i = 0; i < 1 << RECENT_BITS; i++)
        recent[i] = entry;
    for (int y = 0; y < canvas.height; y++) {
        const uint32_t *row = canvas.pixels + (ptrdiff_t)y * canvas.stride;
        for (int x = 0; x < canvas.width; x++) {
            uint32_t colour = row[x] & 0xffffff;
            if ((entry & 0xffffff) != colour) {
                uint32_t *slot = &recent[slot_of(colour, RECENT_BITS)];
                if ((*slot & 0xffffff) != colour)
                    *slot = colour | nearest(table, colour) << 24;
                entry = *slot;
            }
            *indices++ = (uint8_t)(entry >> 24);
        }
    }
    free(recent);
}
