/* A still of each click, all in one frame. */
#pragma once

#include "app/io/export/slides.h"
#include "render/backends/page.h"

/* The page is as still_draw_for gives it, and is valid until the visitor returns. */
typedef bool (*ClickPageVisitor)(void *context, const Slide *slide, const Page *page);

/* As slides_visit. Cropped pages are all cut to the ink that any of them has. */
bool click_pages_visit(Job *job, size_t first, size_t count, ClickPageVisitor visit, void *context);

/* One PDF, with a bookmark a scene. */
bool click_pages_export(Job *job, size_t first, size_t count, const char *path);
/* A numbered file for each click of the whole job. */
bool click_files_export(Job *job);
