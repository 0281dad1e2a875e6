/* How a scene is shown in a list: its thumbnail and its name. */
#pragma once

#include "app/ui/surface.h"

/* `place` tells the thumbnails of a window apart; a scene's is its number. */
void scene_card_thumbnail(Ui *ui, Box box, const Scene *step, size_t place);
/* The title, or else the first line of the text; it may be empty. */
Phrase scene_card_name(const Scene *scene);
