#include "render/views/difference.h"

#include "render/views/view.h"

bool scenes_differ(const Scene *a, const Scene *b, Effect *strongest) {
    bool differ = settings_differ(a, b, strongest);
    if (scene_view(a) == scene_view(b))
        return differ;
    *strongest = MIN(*strongest, OPTION_VIEW.effect);
    return true;
}
