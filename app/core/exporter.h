/* An export on a thread of its own, so that the window goes on working. */
#pragma once

#include "app/core/simulation.h"
#include "app/io/export/export.h"

typedef struct Exporter Exporter;

/* Copies or holds all that `export` points to, and starts at once. */
Exporter *exporter_start(const Export *export, Wake wake);
void exporter_cancel(Exporter *exporter);
Activity exporter_activity(Exporter *exporter);
bool exporter_is_done(const Exporter *exporter);

/* Waits for the thread and frees the exporter. On success `report` says where the file is. */
bool exporter_finish(Exporter *exporter, Text *report, Error *error);
