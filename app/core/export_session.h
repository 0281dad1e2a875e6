/* The Export panel's settings, and the export that it has started. */
#pragma once

#include "app/core/dialog.h"
#include "app/core/exporter.h"
#include "app/core/notice.h"
#include "app/core/recorder.h"
#include "app/core/scene_list.h"

typedef enum { SOURCE_SCENE, SOURCE_LECTURE, SOURCE_RECORDING } ExportSource;

/* The panel's own settings. The rest are options of the scene. */
typedef struct {
    FormatKind format;
    ExportSource source;
    bool has_format;    /* the user has chosen one */
    bool prefers_scene; /* to the lecture, by the user's choice */
    bool split, steps, pointer;
    bool omits_notes, for_print;
    int handout;   /* pictures on a page, or 0 */
    Phrase moment; /* as last taken from the stage: it follows the stage until the user sets one */
    Text path;
    double opened; /* when: a recording's preview plays from then */
    bool listens;  /* to that preview's sound */
} ExportPlan;

typedef struct {
    /* These are borrowed. */
    const SceneList *scenes;
    Recorder *recorder;
    Dialog *dialog;
    Notice *notice;

    Wake wake;
    bool uses_cache;
    ExportPlan plan;
    Exporter *exporter;         /* NULL unless an export is under way */
    const Recording *recording; /* that it is of, or NULL */
} ExportSession;

void export_session_init(ExportSession *export, const SceneList *scenes, Recorder *recorder,
                         Dialog *dialog, Notice *notice, Wake wake);
/* Cancels any export, and waits for it. */
void export_session_clear(ExportSession *export);

/* Whether films may use the user's cache. At first they do not. */
void export_session_set_cache(ExportSession *export, bool uses_cache);

/* Opens the panel, with a format and a destination to suit. */
void export_session_open(ExportSession *export);
void export_session_set_source(ExportSession *export, ExportSource source);
/* The same as the user's own choice, which the panel then opens with. */
void export_session_choose_source(ExportSession *export, ExportSource source);
void export_session_set_format(ExportSession *export, FormatKind format);
/* The destination is beside this file, with its name. */
void export_session_name_after(ExportSession *export, const char *path);
/* A known extension picks the format. */
void export_session_set_destination(ExportSession *export, const char *path);
void export_session_toggle_split(ExportSession *export);
void export_session_toggle_steps(ExportSession *export);
void export_session_set_handout(ExportSession *export, int share);
void export_session_toggle_notes(ExportSession *export);
void export_session_toggle_print(ExportSession *export);
void export_session_toggle_pointer(ExportSession *export);
/* On, it also starts the preview again. */
void export_session_toggle_listening(ExportSession *export);
/* The second of the recording that its preview has reached; what is kept plays in a loop. */
double export_session_preview_time(const ExportSession *export);
bool export_session_is_heard(const ExportSession *export);
/* Makes a still show the moment that the stage does. */
void export_session_use_moment_shown(ExportSession *export);

/* What the plan asks for, borrowing from the lecture or the stage. "This scene" is all of its steps
 * in a film, in slides and in a handout, and otherwise the stage alone. */
Export export_session_request(const ExportSession *export);
/* Whether the request would give away some of the speaker's notes; whether it could be made in the
 * print theme, and is not always. */
bool request_holds_notes(const Export *request);
bool request_may_print(const Export *request);
/* The stage; or, where a scene with steps shows its last, that step if the stage's model serves. */
void export_session_previewed(const ExportSession *export, BuiltScene *built);
/* Sets `path` to where the export will go, or says why it cannot go there. */
bool export_session_path(const ExportSession *export, Text *path, Error *error);
/* Asks first if a file is in the way, unless `may_replace`. */
void export_session_start(ExportSession *export, bool may_replace);
/* Reports an export that has ended. */
void export_session_tick(ExportSession *export);
