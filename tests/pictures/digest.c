/* digest ROOT: prints a line for each guarded picture, in the form of baseline.txt.
 * digest ROOT FOLDER PICTURE...: also paints those pictures into FOLDER. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "app/io/export/still.h"
#include "app/platform/safe_file.h"
#include "render/backends/dump.h"
#include "render/backends/png.h"
#include "render/scene/output.h"
#include "sim/base/memory.h"
#include "tests/pictures/guarded.h"

typedef struct {
    DrawKit *kit;
    DrawList list;
    const char *folder;
    char **wanted; /* ends with NULL */
    Error error;
} Digester;

/* The hash covers every item whole. The strings are repeated in the clear, so that a change of
 * wording can be read in the difference. */
static void print_digest(const char *name, const DrawList *list) {
    Text dump = {0};
    dump_write(list, &dump);
    printf("%s %016" PRIx64 " %zu", name, text_hash(text_string(&dump), 0), list->count);
    for (const Item *item = list->items; item < list->items + list->count; item++)
        if (item->kind == ITEM_TEXT)
            printf(" |%s", draw_item_text(list, item));
    putchar('\n');
    text_clear(&dump);
}

static bool paint(const Page *page, const char *path, Error *error) {
    int width = (int)page->width, height = (int)page->height;
    Canvas canvas = {memory_new((size_t)width * height, sizeof(uint32_t)), width, height, width};
    Painter *painter = painter_new();
    Text bytes = {0};
    painter_repaint(painter, page->list, canvas, page->background);
    png_of_canvas(canvas, false, &bytes);
    bool written = safe_file_write(path, bytes.bytes, bytes.length, error);
    text_clear(&bytes);
    painter_free(painter);
    free(canvas.pixels);
    return written;
}

static bool digest_picture(Digester *digester, const BuiltScene *built, Phrase name) {
    draw_list_reset(&digester->list);
    Page page = still_draw(digester->kit, built, 1, &digester->list);
    print_digest(name.text, &digester->list);
    char **wanted = digester->wanted;
    while (*wanted && strcmp(*wanted, name.text) != 0)
        wanted++;
    if (!*wanted)
        return true;
    Text path = {0};
    text_printf(&path, "%s/%s.png", digester->folder, name.text);
    bool painted = paint(&page, path.bytes, &digester->error);
    text_clear(&path);
    return painted;
}

static bool digest_scene(Digester *digester, const Scene *scene, const char *name) {
    BuiltScene built = {0};
    bool done = built_scene_build(&built, &(Build){.scene = scene}, &digester->error);
    if (done && (settings_has(scene, &OPTION_AT) || settings_has(scene, &OPTION_FILMSTRIP)))
        done = digest_picture(digester, &built, phrase("%s.still", name));
    settings_unset(&built.scene, &OPTION_FILMSTRIP);
    for (Instant instant = 0; done && instant < INSTANT_COUNT; instant++) {
        settings_put(&built.scene, &OPTION_AT, "%.2f", instant_time(instant, &built));
        done = digest_picture(digester, &built, phrase("%s.%s", name, INSTANT_NAMES[instant]));
    }
    built_scene_clear(&built);
    return done || error_prefix(&digester->error, "%s: ", name);
}

int main(int count, char **words) {
    if (count < 2) {
        fputs("usage: digest ROOT [FOLDER PICTURE...]\n", stderr);
        return 2;
    }
    Digester digester = {draw_kit_new(), .folder = words[2], .wanted = words + MIN(count, 3)};
    draw_list_init(&digester.list, draw_kit_fonts(digester.kit));
    GuardedScenes guarded;
    bool done = guarded_scenes_read(&guarded, words[1], &digester.error);
    for (size_t i = 0; done && i < guarded.scenes.count; i++)
        done = digest_scene(&digester, &guarded.scenes.scenes[i], guarded.names[i].text);
    if (!done)
        fprintf(stderr, "digest: %s\n", digester.error.message);
    guarded_scenes_clear(&guarded);
    draw_list_clear(&digester.list);
    draw_kit_free(digester.kit);
    return !done;
}
