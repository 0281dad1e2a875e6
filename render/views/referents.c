/* The functions of view.h that ask a view for its referents. */
#include "render/parts/footprint.h"
#include "render/views/view.h"
#include "sim/base/memory.h"

bool view_has_referent_at(const Frame *frame, const Referent *referent, Point point) {
    Footprint footprint = {0};
    bool there = false;
    frame->view->locate(frame, referent, &footprint, &(Error){0});
    for (size_t i = 0; i < footprint.count; i++)
        there |= tile_is_near(footprint.tiles[i], point, 0);
    free(footprint.tiles);
    return there;
}
