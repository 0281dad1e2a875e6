#include "app/io/export/preview.h"

#include "app/io/export/still.h"
#include "app/io/film/frame_schedule.h"
#include "app/io/film/video_spec.h"
#include "render/backends/tikz.h"
#include "render/draw/transform.h"
#include "render/views/filmstrip.h"

/* Squares in two greys, the usual sign of no background. */
static void draw_chequers(DrawList *list, Box box, const Theme *theme) {
    double side = ceil(fmax(box.width, box.height) / 32);
    draw_box(list, box, 0, theme->stage);
    for (int row = 0; row * side < box.height; row++)
        for (int column = row % 2; column * side < box.width; column += 2)
            draw_box(list, (Box){box.x + column * side, box.y + row * side, side, side}, 0,
                     colour_fade(theme->line, 0.6));
}

Box export_preview(DrawKit *kit, const BuiltScene *built, Box box, DrawList *list) {
    if (!built->model || box.width < 1 || box.height < 1)
        return (Box){box.x, box.y, 0, 0};
    Size size = scene_size(&built->scene);
    DrawList still;
    draw_list_init(&still, list->fonts);
    Page page =
        still_draw(kit, built, fmin(box.width / size.width, box.height / size.height), &still);
    double scale = fmin(box.width / page.width, box.height / page.height);
    Box taken = box_around(box_centre(box), scale * page.width, scale * page.height);
    draw_transform_from(&still, 0, scale, (Point){taken.x, taken.y});
    draw_clip(list, taken);
    if (page.background.alpha)
        draw_box(list, box_inset(taken, -1, -1), 0, page.background);
    else
        draw_chequers(list, taken, scene_theme(&built->scene).dark ? &THEME_DARK : &THEME_LIGHT);
    draw_append(list, &still);
    draw_unclip(list);
    draw_list_clear(&still);
    return taken;
}

bool export_describe(DrawKit *kit, const BuiltScene *built, const Format *format, Phrase *summary,
                     Error *error) {
    if (!format->film) {
        Size size = scene_size(&built->scene);
        *summary = phrase("%s%d × %d", settings_switch(&built->scene, &OPTION_CROP) ? "up to " : "",
                          size.width, size.height);
        return filmstrip_check(built, error);
    }
    VideoSpec spec;
    FrameSchedule schedule;
    if (!video_spec_read(&spec, &built->scene, format, error) ||
        !frame_schedule_plan(&schedule, kit, built, (StepContext){.has_subtitles = true},
                             video_spec_rate(&spec), error))
        return false;
    double seconds = (double)(schedule.frames - !schedule.loop) / schedule.rate;
    Phrase length = seconds < 100 ? phrase("%.3g s", seconds) : phrase_seconds(seconds);
    *summary = format->subtitles
                   ? phrase("For a film of %s", length.text)
                   : phrase("%s, %s", length.text, phrase_of(schedule.frames, "frame").text);
    return true;
}

void export_tikz(DrawKit *kit, const BuiltScene *built, double time, Text *text) {
    BuiltScene figure = {0};
    built_scene_set(&figure, &built->scene, built->model);
    settings_put(&figure.scene, &OPTION_BARE, "yes");
    settings_put(&figure.scene, &OPTION_CROP, "yes");
    settings_put(&figure.scene, &OPTION_TRANSPARENT, "yes");
    if (scene_theme(&figure.scene).dark)
        scene_put_theme(&figure.scene, "light");
    settings_put(&figure.scene, &OPTION_SIZE, "1280x720");
    settings_put(&figure.scene, &OPTION_AT, "%.9f", CLAMP(time, 0, 1e15));
    settings_unset(&figure.scene, &OPTION_FILMSTRIP);
    DrawList list;
    draw_list_init(&list, draw_kit_fonts(kit));
    Page page = still_draw_vectors(kit, &figure, MOST_TIKZ_SHAPES, &list, &(bool){false});
    tikz_write(&page, false, text);
    draw_list_clear(&list);
    built_scene_clear(&figure);
}
