/* Draws one mark, as far as `progress`. The shape shows. */
#pragma once

#include "render/marks/pose.h"

/* Its lines. A spotlight has none of its own. */
void mark_draw_figure(const Frame *frame, DrawList *list, const SceneMark *mark,
                      const TargetShape *shape, const MarkPose *pose, double progress);
/* The whole of a pen stroke through points. */
void mark_draw_stroke(const Frame *frame, DrawList *list, const SceneMark *mark);
void mark_draw_label(const Frame *frame, DrawList *list, const SceneMark *mark,
                     const TargetShape *shape, const MarkPose *pose, double progress,
                     const LiveValues *live);
