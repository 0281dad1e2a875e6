#include "app/io/film/clip.h"

#include "render/views/transition.h"
#include "sim/base/memory.h"

void frame_renderer_init(FrameRenderer *renderer, const VideoSpec *spec) {
    Size size = spec->frame;
    uint32_t *pixels = memory_new((size_t)size.width * (size_t)size.height, sizeof *pixels);
    *renderer = (FrameRenderer){spec, draw_kit_new(), painter_new(),
                                .canvas = {pixels, size.width, size.height, size.width}};
    draw_list_init(&renderer->list, draw_kit_fonts(renderer->kit));
}

void frame_renderer_clear(FrameRenderer *renderer) {
    free(renderer->canvas.pixels);
    damage_clear(&renderer->damage);
    draw_list_clear(&renderer->list);
    painter_free(renderer->painter);
    draw_kit_free(renderer->kit);
}

size_t clip_frames(const Clip *clip) {
    return clip->transition_frames + clip->schedule.frames;
}

static Frame frame_at(const Clip *clip, DrawKit *kit, double time, Size size) {
    return frame_schedule_frame(&clip->schedule, kit, &clip->built, time, size.width, size.height);
}

Frame clip_first_frame(const Clip *clip, DrawKit *kit, Size size) {
    return frame_at(clip, kit, frame_schedule_time(&clip->schedule, &clip->built, 0), size);
}

Frame clip_last_frame(const Clip *clip, DrawKit *kit, Size size) {
    const FrameSchedule *schedule = &clip->schedule;
    return frame_at(clip, kit, frame_schedule_time(schedule, &clip->built, schedule->frames - 1),
                    size);
}

FrameKey clip_frame_key(const Clip *clip, size_t frame) {
    if (clip->recording)
        return (FrameKey){.time = fmin(clip->schedule.from + (double)frame / clip->schedule.rate,
                                       clip->schedule.to)};
    size_t first = clip->transition_frames;
    return (FrameKey){frame_schedule_time(&clip->schedule, &clip->built, MAX(frame, first) - first),
                      fmin(1, (double)(frame + 1) / (double)(first + 1))};
}

Frame clip_frame(const Clip *clip, DrawKit *kit, size_t frame, Size size) {
    return frame_at(clip, kit, clip_frame_key(clip, frame).time, size);
}

size_t clip_rest_end(const Clip *clip, FrameRange frames) {
    FrameKey before = clip_frame_key(clip, frames.from);
    for (size_t frame = frames.from + 1; frame < frames.to; frame++) {
        FrameKey key = clip_frame_key(clip, frame);
        if (clip->recording ? !recording_rests(clip->recording, before.time, key.time)
                            : key.time != before.time || key.arrived != before.arrived)
            return frame;
        before = key;
    }
    return frames.to;
}

/* Returns the background. */
static Colour draw_step(const Clip *clip, FrameKey key, FrameRenderer *renderer) {
    Frame frame = frame_at(clip, renderer->kit, key.time, renderer->spec->picture);
    if (key.arrived < 1) {
        Frame before = clip_last_frame(clip->before, renderer->kit, renderer->spec->picture);
        return transition_draw(&before, &frame, key.arrived, &renderer->list);
    }
    stage_draw(&frame, &renderer->list);
    return frame.theme->stage;
}

void clip_paint(const Clip *clip, FrameKey key, FrameRenderer *renderer) {
    const VideoSpec *spec = renderer->spec;
    DrawList *list = &renderer->list;
    Box picture = {0, 0, spec->picture.width, spec->picture.height};
    draw_list_reset(list);
    draw_clip(list, picture);
    Colour background = clip->recording ? recording_draw(clip->recording, key.time, clip->pointer,
                                                         renderer->kit, picture, list)
                                        : draw_step(clip, key, renderer);
    draw_unclip(list);
    background = spec->transparent ? (Colour){0} : background;
    damage_find(&renderer->damage, list, background, spec->frame.width, spec->frame.height);
    for (size_t i = 0; i < renderer->damage.count; i++)
        painter_repaint_part(renderer->painter, list, renderer->canvas, background,
                             renderer->damage.parts[i]);
}
