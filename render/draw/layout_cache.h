/* Layouts that are slow to make, kept by the text and the numbers that decide them. The cache is
 * bounded, and forgets the least used. Each Fonts has one, so a layout may point to typefaces. */
#pragma once

#include <stddef.h>

typedef struct LayoutCache LayoutCache;

typedef struct {
    const char *kind; /* a string constant that names the type of the layout */
    const char *text;
    double numbers[6];
} LayoutKey;

LayoutCache *layout_cache_new(void);
void layout_cache_free(LayoutCache *cache);

/* A layout is immutable, with a Shared as its first member. The caller releases what it finds.
 * NULL if there is none. */
const void *layout_cache_find(LayoutCache *cache, LayoutKey key);
/* The cache takes a reference of its own. `bytes` is roughly what the layout occupies. */
void layout_cache_add(LayoutCache *cache, LayoutKey key, const void *layout, size_t bytes);
