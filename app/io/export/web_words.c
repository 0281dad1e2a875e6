#include "app/io/export/web_words.h"

#include <ctype.h>
#include <string.h>

#include "app/io/export/slide_words.h"
#include "app/io/export/still.h"
#include "app/io/web/html.h"
#include "render/marks/mark.h"
#include "render/scene/words.h"

enum { MOST_PICTURE_LINES = 30, TITLE_LEVEL = 2 };

typedef struct {
    Frame frame;
    LiveValues live;
    Text *html;
    DrawList picture; /* what the view alone draws */
} WordWriter;

static bool has_area(Box box) {
    return box.width > 0 && box.height > 0;
}

static void write_line(const WordWriter *writer, const char *tag, const Option *option) {
    const Scene *scene = writer->frame.scene;
    const char *source = settings_text(scene, option);
    if (!*source)
        return;
    text_printf(writer->html, "<%s dir=\"auto\">", tag);
    if (scene_takes_markup(scene, option))
        html_write_line(writer->html, source, &writer->live);
    else
        html_write_plain(writer->html, source);
    text_printf(writer->html, "</%s>\n", tag);
}

/* The program's own words are English. */
static void write_own(const WordWriter *writer, const char *tag, const char *words) {
    text_printf(writer->html, "<%s lang=\"en\">", tag);
    html_write_plain(writer->html, words);
    text_printf(writer->html, "</%s>\n", tag);
}

/* A view makes up its words as it draws, so they are read back from the picture. */
static const char *headline_text(const WordWriter *writer, const Item *item) {
    Box area = box_inset(writer->frame.areas.headline, -1, 0);
    bool is_there =
        item->kind == ITEM_TEXT && has_area(area) && box_contains(area, item->text.origin);
    return is_there ? draw_item_text(&writer->picture, item) : NULL;
}

/* Returns the level of the heading that the text stands under. */
static unsigned write_header(const WordWriter *writer, size_t scene) {
    const Frame *frame = &writer->frame;
    bool has_heading = *settings_text(frame->scene, &OPTION_TITLE);
    write_line(writer, "h2", &OPTION_TITLE);
    if (!has_heading && !frame->view->draw && *settings_text(frame->scene, &OPTION_TEXT) == '#' &&
        !has_area(frame->areas.subtitle))
        return TITLE_LEVEL - 1;
    for (size_t i = 0; i < writer->picture.count; i++) {
        const char *words = headline_text(writer, &writer->picture.items[i]);
        if (words)
            write_own(writer, has_heading ? "p" : "h2", words);
        has_heading |= words != NULL;
    }
    if (!has_heading)
        write_own(writer, "h2", phrase("Scene %zu", scene).text);
    if (has_area(frame->areas.subtitle))
        write_line(writer, "p", &OPTION_SUBTITLE);
    return TITLE_LEVEL;
}

/* A number or a lone word, along an axis or on a card, says nothing by itself. */
static bool is_wordy(const char *text) {
    if (!strchr(text, ' ') && !isupper((unsigned char)*text))
        return false;
    int letters = 0;
    for (; *text && letters < 3; text++)
        letters = isalpha((unsigned char)*text) ? letters + 1 : 0;
    return letters == 3;
}

/* Whether it is the next line of the same paragraph or heading. */
static bool continues(const Item *last, const Item *item, const char *words) {
    double drop = item->text.origin.y - last->text.origin.y;
    return !isupper((unsigned char)*words) && drop > 0 && drop < 1.9 * last->text.size &&
           item->text.origin.x < last->text.origin.x + last->text.width &&
           last->text.origin.x < item->text.origin.x + item->text.width;
}

/* The sentence under the picture, its legends, and the words of the panels beside it. */
static void write_picture_words(const WordWriter *writer) {
    const DrawList *list = &writer->picture;
    Text *html = writer->html;
    const Item *last = NULL;
    size_t lines = 0;
    for (const Item *item = list->items; item < list->items + list->count; item++) {
        if (item->kind != ITEM_TEXT || !item->colour.alpha || headline_text(writer, item) ||
            !box_contains(writer->frame.stage, item->text.origin))
            continue;
        const char *words = draw_item_text(list, item);
        bool joins = last && item == last + 1 && continues(last, item, words);
        if (!joins && !is_wordy(words) && !item->text.formula)
            continue;
        if (!joins && lines++ == MOST_PICTURE_LINES)
            break;
        if (joins)
            text_append(html, item->text.face == last->text.face ? " " : ": ");
        else
            text_append(html, last ? "</li>\n<li>" : "<ul lang=\"en\"><li>");
        html_write_plain(html, words);
        last = item;
    }
    text_append(html, last ? "</li></ul>\n" : "");
}

static void write_marks(const WordWriter *writer) {
    MarkList marks = {0};
    mark_list_read(&marks, settings_text(writer->frame.scene, &OPTION_MARK));
    for (const SceneMark *mark = marks.items; mark < marks.items + marks.count; mark++) {
        /* Where a point is means nothing to a listener. */
        bool is_named = mark->referent.kind != REFERENT_POINT;
        if (!is_named && !mark->label.length)
            continue;
        text_append(writer->html, "<p>");
        if (is_named)
            write_own(writer, "span",
                      phrase("Marked, %s%s", referent_phrase(&mark->referent).text,
                             mark->label.length ? ":" : ".")
                          .text);
        text_append(writer->html, "<bdi>");
        html_write_line(writer->html, text_string(&mark->label), &writer->live);
        text_append(writer->html, "</bdi></p>\n");
    }
    mark_list_clear(&marks);
}

static void write_figure(const WordWriter *writer) {
    const Frame *frame = &writer->frame;
    Text inside = {0};
    WordWriter within = *writer;
    within.html = &inside;
    if (has_area(frame->areas.image))
        write_own(&within, "p",
                  phrase("The image %s.", settings_text(frame->scene, &OPTION_IMAGE)).text);
    if (frame->view->draw)
        write_own(&within, "p", phrase("%s.", frame_picture_phrase(frame).text).text);
    write_picture_words(&within);
    write_marks(&within);
    if (has_area(frame->areas.caption))
        write_line(&within, "figcaption", &OPTION_CAPTION);
    if (inside.length)
        text_printf(writer->html, "<figure>\n%s</figure>\n", inside.bytes);
    text_clear(&inside);
}

void web_write_words(Job *job, const Slide *slide, Text *html) {
    WordWriter writer = {still_own_frame(job->kit, slide->built), .html = html};
    const Frame *frame = &writer.frame;
    writer.live = stage_live_values(frame);
    draw_list_init(&writer.picture, frame->fonts);
    if (frame->view->draw)
        frame->view->draw(frame, &writer.picture);
    unsigned level = write_header(&writer, slide->scene);
    if (has_area(frame->areas.text))
        html_write_blocks(html, settings_text(frame->scene, &OPTION_TEXT), &writer.live, level);
    write_figure(&writer);
    draw_list_clear(&writer.picture);
}

void web_write_notes(Job *job, const Slide *slide, Text *html) {
    Frame frame = still_own_frame(job->kit, slide->built);
    LiveValues live = stage_live_values(&frame);
    html_write_blocks(html, settings_text(frame.scene, &OPTION_NOTES), &live, TITLE_LEVEL);
}
