/* A scene file's comments, which are stored in its scenes so that saving keeps them. They are the
 * values of two options that are in no table. Each line of a value is an anchor, a space and a
 * comment; the anchor is the name of the setting that the comment stood before, or one of those
 * below. */
#pragma once

#include "render/scene/scene.h"

#define ANCHOR_HEAD "^" /* before the section's title, or the file's first line */
#define ANCHOR_FOOT "$"

/* The comments before the first section, which every scene carries, and the scene's own. */
extern const Option FILE_COMMENTS, SCENE_COMMENTS;
