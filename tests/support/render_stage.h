/* A view on a stage, with no window: set a scene, draw it, and use the mouse on it. */
#pragma once

#include "render/views/stage.h"

typedef struct {
    DrawKit *kit;
    BuiltScene built;
    double time, width, height;
    Frame frame;       /* as last drawn */
    DrawList list;     /* as last drawn */
    Reaction reaction; /* to the last gesture or command; its scene and time have been applied */
} Rig;

/* `settings` is `name=value` pairs parted by semicolons: "view=cycles; cards=18". */
Scene scene_of(const char *settings);
/* The error that building such a scene must give. */
Error refusal_of(const char *settings);

/* Builds the scene and draws it at time 0, 1920 by 1080. */
void rig_open(Rig *rig, const char *settings);
/* Changes to another scene, whose model takes over what it can of the last. */
void rig_change(Rig *rig, const char *settings);
void rig_close(Rig *rig);
void rig_draw(Rig *rig, double time);

/* Whether any one text item contains `part`. */
bool list_says(const DrawList *list, const char *part);
void assert_says(const Rig *rig, const char *words);
/* Those that are this very text. */
size_t rig_count_texts(const Rig *rig, const char *text);
/* Whether an item of this kind and colour has its middle there. */
bool rig_has_at(const Rig *rig, ItemKind kind, Colour colour, Point at);
/* The middle of the region with this kind and index. */
Point rig_find(const Rig *rig, int kind, int64_t index);

/* Each fills in the hits, lets the view react, builds what it asks for, and draws again. */
void rig_gesture(Rig *rig, Gesture gesture);
void rig_click(Rig *rig, Point at);
/* A click that began on what an earlier model drew. */
void rig_click_stale(Rig *rig, Hit hit);
void rig_drag(Rig *rig, Point from, Point to);
void rig_wheel(Rig *rig, Point at, double notches);
void rig_command(Rig *rig, const char *name);
/* Draws again, with the overlay for a pointer there. */
void rig_hover(Rig *rig, Point at);
