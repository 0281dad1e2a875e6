/* Chosen moments of one scene in a row or a grid, with arrows between them. */
#pragma once

#include "render/views/stage.h"

/* Fails if the scene's filmstrip, on this timeline, has too many pictures. */
bool filmstrip_check(const BuiltScene *built, Error *error);
bool filmstrip_has_blanks(const BuiltScene *built);
/* Takes the place of stage_draw. Pictures past the limit are left out. */
void filmstrip_draw(DrawKit *kit, const BuiltScene *built, double width, double height,
                    DrawList *list);
