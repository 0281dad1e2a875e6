/* The still that a scene asks for: its moment or its filmstrip, at its size, cropped if it says. */
#pragma once

#include "app/io/export/job.h"
#include "render/backends/page.h"

enum { MOST_VECTOR_SHAPES = 100000, MOST_TIKZ_SHAPES = 10000, MOST_STILLS_OF_A_SCENE = 1000 };

/* At the moment of the still: its own, or the end of its step. */
Frame still_frame(DrawKit *kit, const BuiltScene *built, double width, double height);
/* The same, at the scene's own size. */
Frame still_own_frame(DrawKit *kit, const BuiltScene *built);
/* Draws into an empty list, at `scale` times the size. The page borrows from `list` and `built`. */
Page still_draw(DrawKit *kit, const BuiltScene *built, double scale, DrawList *list);
/* The same into an empty list, tidied for a vector back end and with no more than `most` shapes.
 * `simplified` says whether that cost any detail. */
Page still_draw_vectors(DrawKit *kit, const BuiltScene *built, size_t most, DrawList *list,
                        bool *simplified);

/* Whichever of those two suits the job's format, with a note if detail is lost. */
Page still_draw_for(Job *job, const BuiltScene *built, DrawList *list);

/* What cropping keeps of a page. It has no area if the page is blank, and then nothing is cut. */
Box still_ink(const Page *page);
void still_crop(Page *page, DrawList *list, Box kept);
/* Appends the title without markup, or else the heading that the text begins with. */
void still_write_name(DrawKit *kit, const BuiltScene *built, Text *name);

typedef bool (*StepVisitor)(void *context, const BuiltScene *built, size_t step, bool closes_scene);

/* Builds `count` steps from `first` and visits each, with progress, until one fails. */
bool still_visit_steps(Job *job, size_t first, size_t count, StepVisitor visit, void *context);
/* Writes the scenes of `count` steps from `first` to one file. Only a PDF takes more than one. */
bool still_export(Job *job, size_t first, size_t count, const char *path);
/* Writes each whole move in the range of the job's one scene to a file with that move's number. */
bool still_export_series(Job *job);
