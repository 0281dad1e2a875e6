#include "render/marks/figure.h"

/* In units. */
static const double LINE_WIDTH = 4, RING_WIDTH = 5, PEN_WIDTH = 6, CASING = 2, HEAD_LENGTH = 26;

/* Strokes the open path over an edge of the stage's colour, so that it shows on any card. */
static void stroke_cased(const Frame *frame, DrawList *list, Colour colour, double width) {
    size_t first = list->open_path, end = list->step_count;
    draw_stroke(list,
                (Pen){colour_fade(frame->theme->stage, 0.7), (width + 2 * CASING) * frame->unit});
    for (size_t i = first; i < end && end <= list->step_count; i++) {
        PathStep step = list->steps[i];
        (step.verb == PATH_MOVE ? path_move : path_line)(list, step.to);
    }
    draw_stroke(list, (Pen){colour, width * frame->unit});
}

/* Adds the first part of a line to the open path, and clears the line. */
static void path_traced(DrawList *list, Polyline line, double progress) {
    if (progress < 1)
        polyline_shorten(&line, progress * polyline_length(&line));
    path_polyline(list, &line);
    polyline_clear(&line);
}

static void draw_curved_arrow(const Frame *frame, DrawList *list, const TargetShape *shape,
                              const MarkPose *pose, double progress) {
    Polyline line = curve_of_arrow(shape, pose->label, pose->bend, frame->unit);
    double length = progress * polyline_length(&line);
    double head = fmin(HEAD_LENGTH * frame->unit, 0.5 * length);
    if (length > 0) {
        Point tip = polyline_point_at(&line, length);
        Point back = point_towards(tip, polyline_point_at(&line, length - 0.8 * head));
        path_move(list, point_step(tip, point_rotate(back, 0.5), head));
        path_line(list, tip);
        path_line(list, point_step(tip, point_rotate(back, -0.5), head));
    }
    path_traced(list, line, progress);
    stroke_cased(frame, list, frame->theme->ink, LINE_WIDTH);
}

static void draw_rings(const Frame *frame, DrawList *list, const TargetShape *shape,
                       double progress) {
    for (size_t i = 0; i < shape->parts.count; i++)
        path_traced(list, curve_of_ring(&shape->parts.items[i], shape->margin), progress);
    stroke_cased(frame, list, frame->theme->ink, RING_WIDTH);
}

/* A brace that stands beyond the thing's neighbours must show which of them it means. */
static void draw_extensions(const Frame *frame, DrawList *list, const TargetShape *shape,
                            const CurlyBrace *brace, double opacity) {
    size_t first = list->count;
    for (size_t i = 0; i < shape->parts.count; i++)
        path_traced(list, curve_of_ring(&shape->parts.items[i], shape->margin), 1);
    stroke_cased(frame, list, frame->theme->ink, 0.6 * RING_WIDTH);
    for (int end = 0; end < 2; end++)
        path_traced(list, curve_of_extension(shape, brace, end, frame->unit), 1);
    draw_stroke(list, (Pen){frame->theme->ink, LINE_WIDTH / 2 * frame->unit, 7 * frame->unit});
    draw_fade_from(list, first, opacity);
}

static void draw_brace(const Frame *frame, DrawList *list, const TargetShape *shape,
                       const MarkPose *pose, double progress) {
    CurlyBrace brace = brace_beside(shape, pose->side, frame->unit);
    double remote = between(pose->side.standoff / frame->unit, 60, 64);
    if (remote > 0)
        draw_extensions(frame, list, shape, &brace, remote * progress);
    for (int pass = 0; pass < 2; pass++) {
        for (int end = 0; end < 2; end++) {
            path_traced(list, curve_of_brace(&brace, end, progress), 1);
            path_close(list);
        }
        if (pass == 0)
            draw_stroke(list,
                        (Pen){colour_fade(frame->theme->stage, 0.7), 2 * CASING * frame->unit});
        else
            draw_fill(list, frame->theme->ink);
    }
}

static void path_rounded_parts(DrawList *list, const TargetShape *shape, double margin) {
    for (size_t i = 0; i < shape->parts.count; i++) {
        path_traced(list, convex_inflated(&shape->parts.items[i], margin), 1);
        path_close(list);
    }
}

/* The thing brightens, and a glow spreads from its edge. */
static void draw_highlight(const Frame *frame, DrawList *list, const TargetShape *shape,
                           double progress) {
    enum { LAYERS = 6 };
    Colour glow = frame->theme->accent;
    path_rounded_parts(list, shape, 0);
    draw_fill(list,
              colour_fade(colour_mix(glow, (Colour)COLOUR_HEX(0xffffff), 0.75), 0.22 * progress));
    for (int layer = LAYERS; layer > 0; layer--) {
        double width = progress * frame->unit * (2 + 3.2 * layer);
        path_rounded_parts(list, shape, width / 2);
        draw_stroke(list, (Pen){colour_fade(glow, progress * (layer == 1 ? 0.9 : 0.11)), width});
    }
}

/* A thin line to a label that is not next to its thing. */
static void draw_leader(const Frame *frame, DrawList *list, const SceneMark *mark,
                        const TargetShape *shape, const MarkPose *pose, double progress) {
    Polyline line = mark_leader(frame, mark, shape, pose);
    Point from = line.points[0];
    double need = fmax(pose->leader, between(polyline_length(&line) / frame->unit, 100, 110));
    if (need <= 0) {
        polyline_clear(&line);
        return;
    }
    size_t first = list->count;
    path_traced(list, line, progress);
    stroke_cased(frame, list, frame->theme->ink, LINE_WIDTH / 2);
    if (mark->kind == MARK_LABEL) {
        draw_disc(list, from, (5 + CASING) * frame->unit, colour_fade(frame->theme->stage, 0.7));
        draw_disc(list, from, 5 * frame->unit, frame->theme->ink);
    }
    draw_fade_from(list, first, need);
}

void mark_draw_figure(const Frame *frame, DrawList *list, const SceneMark *mark,
                      const TargetShape *shape, const MarkPose *pose, double progress) {
    size_t first = list->count;
    if (mark->label.length && mark->kind != MARK_ARROW)
        draw_leader(frame, list, mark, shape, pose, progress);
    if (mark->kind == MARK_ARROW) {
        draw_curved_arrow(frame, list, shape, pose, progress);
    } else if (mark->kind == MARK_RING) {
        draw_rings(frame, list, shape, progress);
    } else if (mark->kind == MARK_BRACE) {
        draw_brace(frame, list, shape, pose, progress);
    } else if (mark->kind == MARK_HIGHLIGHT) {
        draw_highlight(frame, list, shape, progress);
    } else if (mark->kind == MARK_INK) {
        path_traced(list,
                    mark->stroke_count ? curve_of_stroke(frame, mark)
                                       : curve_of_loop(shape, pose->side.angle, frame->unit),
                    progress);
        stroke_cased(frame, list, frame->theme->accent, PEN_WIDTH);
    }
    /* A line's round end would otherwise appear all at once. */
    draw_fade_from(list, first, shape->opacity * between(progress, 0, 0.06));
}

void mark_draw_stroke(const Frame *frame, DrawList *list, const SceneMark *mark) {
    path_traced(list, curve_of_stroke(frame, mark), 1);
    stroke_cased(frame, list, frame->theme->accent, PEN_WIDTH);
}

void mark_draw_label(const Frame *frame, DrawList *list, const SceneMark *mark,
                     const TargetShape *shape, const MarkPose *pose, double progress,
                     const LiveValues *live) {
    size_t first = list->count;
    label_draw(frame, list, pose->label, pose->format, text_string(&mark->label), live,
               pose->plate);
    /* An arrow starts from its label; any other mark leads to it. */
    double shown = mark->kind == MARK_ARROW ? between(progress, 0, 0.6) : between(progress, 0.3, 1);
    draw_fade_from(list, first, shape->opacity * shown);
}
