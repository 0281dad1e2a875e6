#include "app/sdl/lettering.h"

#include <SDL_ttf.h>
#include <string.h>

#include "render/draw/embedded.h"
#include "sim/base/memory.h"
#include "sim/base/utf8.h"

enum { BUCKETS = 1024, MOST_LINES = 4000, LARGEST_SIZE = 127 };

typedef struct CachedLine {
    struct CachedLine *next;
    TTF_Font *font;
    double width;
    Mask mask; /* made when first wanted */
    char text[];
} CachedLine;

struct Letterer {
    TTF_Font *fonts[2][LARGEST_SIZE + 1]; /* regular and bold, opened when first wanted */
    CachedLine *lines[BUCKETS];
    size_t line_count;
};

Letterer *letterer_new(Error *error) {
    if (TTF_Init() != 0) {
        error_set(error, STATUS_FAILED, "cannot start SDL2_ttf: %s", TTF_GetError());
        return NULL;
    }
    return memory_new(1, sizeof(Letterer));
}

static void forget_lines(Letterer *letterer) {
    for (size_t i = 0; i < BUCKETS; i++) {
        while (letterer->lines[i]) {
            CachedLine *line = letterer->lines[i];
            letterer->lines[i] = line->next;
            free((void *)line->mask.coverage);
            free(line);
        }
    }
    letterer->line_count = 0;
}

void letterer_trim(Letterer *letterer) {
    if (letterer->line_count > MOST_LINES)
        forget_lines(letterer);
}

void letterer_free(Letterer *letterer) {
    if (!letterer)
        return;
    forget_lines(letterer);
    for (int bold = 0; bold < 2; bold++)
        for (int size = 0; size <= LARGEST_SIZE; size++)
            if (letterer->fonts[bold][size])
                TTF_CloseFont(letterer->fonts[bold][size]);
    free(letterer);
    TTF_Quit();
}

static TTF_Font *font_of(Letterer *letterer, Face face, int size) {
    if (size < 1 || size > LARGEST_SIZE)
        return NULL;
    TTF_Font **font = &letterer->fonts[face == FACE_BOLD][size];
    if (!*font) {
        const EmbeddedFile *file = &font_files[face == FACE_BOLD ? FONT_BOLD : FONT_REGULAR];
        *font = TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, size);
        if (*font)
            TTF_SetFontHinting(*font, TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return *font;
}

static double width_of(TTF_Font *font, const char *text) {
    int width = 0;
    for (const char *cursor = text; *cursor;)
        if (!TTF_GlyphIsProvided32(font, utf8_next(&cursor)))
            return -1;
    return TTF_SizeUTF8(font, text, &width, NULL) == 0 ? width : -1;
}

static CachedLine *line_of(Letterer *letterer, TTF_Font *font, const char *text) {
    size_t hash = 0, size = 1;
    for (const char *byte = text; *byte; byte++, size++)
        hash = hash * 31 + (unsigned char)*byte;
    CachedLine **bucket = &letterer->lines[hash % BUCKETS];
    for (CachedLine *line = *bucket; line; line = line->next)
        if (line->font == font && strcmp(line->text, text) == 0)
            return line;
    CachedLine *line = memory_new(1, sizeof *line + size);
    memcpy(line->text, text, size);
    line->font = font;
    line->width = width_of(font, text);
    line->next = *bucket;
    *bucket = line;
    letterer->line_count++;
    return line;
}

static double measure(void *context, Face face, int size, const char *text) {
    TTF_Font *font = font_of(context, face, size);
    return font ? line_of(context, font, text)->width : -1;
}

static Mask mask_of(TTF_Font *font, const char *text) {
    SDL_Surface *surface = TTF_RenderUTF8_Blended(font, text, (SDL_Color){255, 255, 255, 255});
    if (!surface)
        return (Mask){0};
    uint8_t *coverage = memory_new((size_t)surface->w, (size_t)surface->h);
    for (int y = 0; y < surface->h; y++) {
        const Uint32 *row = (const Uint32 *)((const char *)surface->pixels + y * surface->pitch);
        for (int x = 0; x < surface->w; x++)
            coverage[y * surface->w + x] = (uint8_t)(row[x] >> 24);
    }
    Mask mask = {coverage, surface->w, surface->h, surface->w};
    SDL_FreeSurface(surface);
    return mask;
}

static Mask render(void *context, Face face, int size, const char *text, int *baseline) {
    TTF_Font *font = font_of(context, face, size);
    CachedLine *line = line_of(context, font, text);
    if (!line->mask.coverage)
        line->mask = mask_of(font, text);
    *baseline = TTF_FontAscent(font);
    return line->mask;
}

Lettering letterer_interface(Letterer *letterer) {
    return (Lettering){measure, render, letterer};
}
