#include "app/io/export/still_file.h"

#include "render/backends/png.h"
#include "render/backends/svg.h"
#include "render/backends/tikz.h"
#include "sim/base/utf8.h"

bool still_file_open(StillFile *still, Job *job, const char *path) {
    *still = (StillFile){job};
    if (!safe_file_open(&still->file, path, job->error))
        return false;
    still->pdf = job->format->kind == FORMAT_PDF ? pdf_new(&still->bytes) : NULL;
    return true;
}

void job_note_unknown_to_tex(Job *job, uint32_t character) {
    if (!character)
        return;
    Text text = {0};
    utf8_append(&text, character);
    job_note(job,
             "“%s” (U+%04X) needs LuaLaTeX and fontspec to be set as text; pdflatex draws its "
             "line as outlines",
             text_string(&text), character);
    text_clear(&text);
}

bool still_file_add(StillFile *still, const Page *page) {
    Job *job = still->job;
    FormatKind kind = job->format->kind;
    if (kind == FORMAT_PDF)
        pdf_add_page(still->pdf, page);
    else if (kind == FORMAT_SVG)
        svg_write(page, &still->bytes);
    else if (kind != FORMAT_PNG)
        job_note_unknown_to_tex(job, tikz_write(page, kind == FORMAT_TEX, &still->bytes));
    else if (!png_of_page(page, job->progress, &still->bytes))
        return error_cancelled(job->error);
    still_file_flush(still);
    return true;
}

void still_file_flush(StillFile *still) {
    safe_file_put(&still->file, text_string(&still->bytes), still->bytes.length);
    text_truncate(&still->bytes, 0);
}

bool still_file_close(StillFile *still, bool is_whole) {
    const char *failure = still->pdf ? pdf_finish(still->pdf) : NULL;
    if (is_whole && failure)
        is_whole = error_set(still->job->error, STATUS_FAILED, "cannot make the PDF: %s", failure);
    if (is_whole)
        still_file_flush(still);
    bool kept = is_whole && job_keep(still->job, &still->file);
    safe_file_abandon(&still->file);
    text_clear(&still->bytes);
    return kept;
}
