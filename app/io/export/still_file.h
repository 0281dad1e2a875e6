/* One file of stills being written, in the job's format. Only a PDF takes more than one page. */
#pragma once

#include "app/io/export/job.h"
#include "render/backends/pdf.h"

typedef struct {
    Job *job;
    SafeFile file;
    Text bytes; /* not yet in the file */
    Pdf *pdf;   /* or NULL */
} StillFile;

/* After success, end with still_file_close. */
bool still_file_open(StillFile *still, Job *job, const char *path);
/* The page must be as still_draw_for gives it. Fails only by a cancel. */
bool still_file_add(StillFile *still, const Page *page);
void still_file_flush(StillFile *still);
/* Keeps the file only if it is whole. */
bool still_file_close(StillFile *still, bool is_whole);

/* For what tikz_write returns; 0 needs no note. */
void job_note_unknown_to_tex(Job *job, uint32_t character);
