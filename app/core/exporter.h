/* An export in the background. */
#pragma once

#include "app/core/background.h"
#include "app/io/export/export.h"
#include "app/io/lecture.h"

typedef struct {
    Background *background;
    Export export; /* which points to the rest */
    Lecture scenes;
    Text path, first_path, notes;
} Exporter;

/* Copies or holds all that `export` points to, and starts at once. */
Exporter *exporter_start(const Export *export, Wake wake);
/* Waits for it and frees it. On success `report` says where the file is. */
bool exporter_finish(Exporter *exporter, Text *report, Error *error);
