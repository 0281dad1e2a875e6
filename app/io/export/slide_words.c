#include "app/io/export/slide_words.h"

#include <string.h>

#include "app/io/export/still.h"
#include "app/io/film/chapters.h"
#include "render/marks/mark.h"
#include "render/scene/words.h"
#include "render/views/live_values.h"

/* A view makes up its headline as it draws, so the words are read back from the picture. */
static void write_headline(const Frame *frame, Text *lines) {
    Box area = box_inset(frame->areas.headline, -1, 0);
    if (area.height <= 0)
        return;
    DrawList list;
    draw_list_init(&list, frame->fonts);
    stage_draw_unmarked(frame, &list);
    for (const Item *item = list.items; item < list.items + list.count; item++)
        if (item->kind == ITEM_TEXT && box_contains(area, item->text.origin))
            text_printf(lines, "%s\n", draw_item_text(&list, item));
    draw_list_clear(&list);
}

void slide_write_scene_name(Job *job, const Slide *slide, Text *text) {
    Frame frame = still_own_frame(job->kit, slide->built);
    text_append(text, chapter_title(&frame, slide->scene).text);
}

void slide_write_title(Job *job, const Slide *slide, Text *text) {
    Frame frame = still_own_frame(job->kit, slide->built);
    Text lines = {0};
    if (!*settings_text(frame.scene, &OPTION_TITLE) && frame.view->draw)
        write_headline(&frame, &lines);
    if (lines.length)
        text_append_bytes(text, lines.bytes, strcspn(lines.bytes, "\n"));
    else
        slide_write_scene_name(job, slide, text);
    text_clear(&lines);
}

static void write_if_shown(const Frame *frame, const Option *option, Box area, Text *lines) {
    if (area.width <= 0 || area.height <= 0)
        return;
    stage_write_words(frame, option, lines);
    text_append(lines, "\n");
}

Phrase frame_picture_phrase(const Frame *frame) {
    Phrase position = view_live_values(frame, 1U << LIVE_POSITION).values[LIVE_POSITION];
    return phrase("A picture from the %s view%s%s", frame->view->label,
                  *position.text ? ", of the position " : "", position.text);
}

static void write_marks(const Frame *frame, Text *lines) {
    MarkList marks = {0};
    mark_list_read(&marks, settings_text(frame->scene, &OPTION_MARK));
    LiveValues live = stage_live_values(frame);
    for (const SceneMark *mark = marks.items; mark < marks.items + marks.count; mark++) {
        /* Where a point is means nothing to a listener. */
        if (mark->referent.kind != REFERENT_POINT)
            text_printf(lines, "Marked, %s%s", referent_phrase(&mark->referent).text,
                        mark->label.length ? ": " : "");
        markup_plain_text_as(lines, text_string(&mark->label), MARKUP_LINES, &live);
        text_append(lines, "\n");
    }
    mark_list_clear(&marks);
}

/* A full stop makes a screen reader pause where the picture has a new line. */
static void write_as_sentences(const char *lines, Text *text) {
    const char *joint = "";
    for (size_t length; *lines; lines += length + (lines[length] == '\n')) {
        length = strcspn(lines, "\n");
        if (length == 0)
            continue;
        text_printf(text, "%s%.*s%s", joint, (int)length, lines,
                    strchr(".,:;?!", lines[length - 1]) ? "" : ".");
        joint = " ";
    }
}

void slide_write_description(Job *job, const Slide *slide, Text *text) {
    Frame frame = still_own_frame(job->kit, slide->built);
    Text lines = {0};
    write_if_shown(&frame, &OPTION_TITLE, frame.areas.title, &lines);
    write_if_shown(&frame, &OPTION_SUBTITLE, frame.areas.subtitle, &lines);
    write_headline(&frame, &lines);
    write_if_shown(&frame, &OPTION_TEXT, frame.areas.text, &lines);
    if (frame.areas.image.width > 0)
        text_printf(&lines, "The image %s\n", settings_text(frame.scene, &OPTION_IMAGE));
    if (frame.view->draw)
        text_printf(&lines, "%s\n", frame_picture_phrase(&frame).text);
    write_marks(&frame, &lines);
    write_if_shown(&frame, &OPTION_CAPTION, frame.areas.caption, &lines);
    write_as_sentences(text_string(&lines), text);
    text_clear(&lines);
}
