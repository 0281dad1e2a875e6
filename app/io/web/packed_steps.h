/* A lecture's steps as a live page carries them to its viewer: each whole, links and all, and with
 * nothing that does not decide a picture. So comments, notes and the names of files stay at home.
 * A page holds its own viewer, and the form may change with any release. */
#pragma once

#include "app/io/lecture.h"

/* An image that the stills show. The browser has its pixels, and the viewer only its size. */
typedef struct {
    uint64_t origin;
    uint64_t copy; /* the hash of the largest copy of it in the stills */
    int copy_width;
} PageImage;

/* Appends the bytes. An image goes by its place in `images`, and is left out if it has none. */
void steps_pack(const Lecture *lecture, const PageImage *images, size_t image_count, Text *bytes);
/* Fills an empty lecture from bytes that a NUL follows. Its images have no pixels, and their places
 * as their hashes. */
bool steps_unpack(Lecture *lecture, const char *bytes, size_t length, Error *error);
