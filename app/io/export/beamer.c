#include "app/io/export/beamer.h"

#include <string.h>

#include "app/io/export/click_pages.h"
#include "app/io/export/still.h"
#include "app/io/export/still_file.h"
#include "render/backends/beamer.h"
#include "render/markup/latex.h"
#include "render/scene/words.h"
#include "render/views/live_values.h"

/* In bytes of one picture. An ordinary frame is held in TeX's memory, several times over; any frame
 * is read again for each overlay. */
enum { MOST_IN_ORDINARY_FRAME = 350000, MOST_IN_FRAME = 32 << 20 };

typedef struct {
    StillFile still;
    bool is_document;
    uint32_t unknown, unknown_in_notes;
    /* The rest are of the frame under way. */
    TikzOverlays *picture;
    Text title, notes;
    Text note; /* which the latest overlays share */
    size_t note_began;
} BeamerFile;

static void end_note(BeamerFile *beamer, size_t last) {
    beamer_note(text_string(&beamer->note), beamer->note_began, last, &beamer->notes);
    text_clear(&beamer->note);
    beamer->note_began = last + 1;
}

static void add_note(BeamerFile *beamer, const Slide *slide) {
    const char *source = settings_text(&slide->built->scene, &OPTION_NOTES);
    Frame frame = still_own_frame(beamer->still.job->kit, slide->built);
    LiveValues live = view_live_values(&frame, markup_live_names(source));
    /* A page of notes is white, whatever the slides are. */
    const Theme *theme = &THEME_PRINT;
    Text note = {0};
    uint32_t unknown = markup_latex(
        &note, source,
        &(MarkupStyle){frame.fonts, theme, {.colour = theme->ink}, MARKUP_BLOCKS, &live});
    beamer->unknown_in_notes = beamer->unknown_in_notes ? beamer->unknown_in_notes : unknown;
    if (strcmp(text_string(&note), text_string(&beamer->note)) != 0)
        end_note(beamer, slide->click - 1);
    text_clear(&beamer->note);
    beamer->note = note;
}

static void end_frame(BeamerFile *beamer, size_t overlays) {
    end_note(beamer, overlays);
    beamer_frame(beamer->picture, text_string(&beamer->title), text_string(&beamer->notes),
                 &beamer->still.bytes);
    still_file_flush(&beamer->still);
    tikz_overlays_free(beamer->picture);
    beamer->picture = NULL;
    text_clear(&beamer->notes);
}

static bool add_overlay(void *context, const Slide *slide, const Page *page) {
    BeamerFile *beamer = context;
    Job *job = beamer->still.job;
    if (!beamer->picture) {
        beamer->picture = tikz_overlays_new(beamer->is_document);
        beamer->note_began = 1;
        text_set(&beamer->title, page->title);
    }
    uint32_t unknown = tikz_overlays_add(beamer->picture, page);
    beamer->unknown = beamer->unknown ? beamer->unknown : unknown;
    if (tikz_overlays_bytes(beamer->picture) > MOST_IN_FRAME) {
        error_set(job->error, STATUS_PAST_LIMIT,
                  "its overlays are past the limit of %d MB of TikZ for one frame; choose fewer "
                  "moves with --range, or make a PDF and include its pages",
                  MOST_IN_FRAME >> 20);
        return job_blame(job, slide->step);
    }
    if (!beamer->is_document)
        return true;
    if (slide->index == 0)
        beamer_begin(page, &beamer->still.bytes);
    add_note(beamer, slide);
    if (slide->closes_scene)
        end_frame(beamer, slide->click);
    return true;
}

static void finish(BeamerFile *beamer) {
    Job *job = beamer->still.job;
    job_note_unknown_to_tex(job, beamer->unknown);
    if (beamer->unknown_in_notes)
        job_note(job, "the notes have letters that need LuaLaTeX; pdflatex shows them as “?”");
    if (beamer->is_document) {
        beamer_end(&beamer->still.bytes);
        return;
    }
    beamer_fragment(beamer->picture, &beamer->still.bytes);
    if (beamer->still.bytes.length > MOST_IN_ORDINARY_FRAME)
        job_note(job, "a picture this large may not fit in TeX’s memory if it is pasted into an "
                      "ordinary frame; \\input it, or give the frame the option [fragile]");
}

bool beamer_export(Job *job, size_t first, size_t count, const char *path) {
    BeamerFile beamer = {.is_document = job->format->kind == FORMAT_TEX};
    if (!still_file_open(&beamer.still, job, path))
        return false;
    bool drawn = click_pages_visit(job, first, count, add_overlay, &beamer);
    if (drawn)
        finish(&beamer);
    tikz_overlays_free(beamer.picture);
    text_clear(&beamer.title);
    text_clear(&beamer.notes);
    text_clear(&beamer.note);
    return still_file_close(&beamer.still, drawn);
}
