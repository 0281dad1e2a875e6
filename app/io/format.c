#include "app/io/format.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "app/platform/paths.h"
#include "sim/base/names.h"

const Format FORMATS[FORMAT_COUNT] = {
    {FORMAT_PNG, "PNG", "A picture in pixels", ".png", .alpha = true},
    {FORMAT_PDF, "PDF", "Vectors with real text: a figure, slides or a handout", ".pdf",
     .alpha = true},
    {FORMAT_SVG, "SVG", "Vectors for the web and for editors", ".svg", .alpha = true},
    {FORMAT_TEX, "TikZ document", "A LaTeX file that compiles alone: a figure, or Beamer slides",
     ".tex", .alpha = true},
    {FORMAT_TIKZ, "TikZ fragment", "A tikzpicture to \\input", ".tikz", .alpha = true},
    {FORMAT_PPTX, "PowerPoint", "A slide a click, with clips that play by themselves, and notes",
     ".pptx", .slides = true},
    {FORMAT_HTML, "Web page", "One HTML file that works offline and on a phone", ".html",
     .slides = true},
    {FORMAT_CSV, "CSV", "The numbers that are plotted, for a spreadsheet or a script", ".csv",
     .numbers = true},
    {FORMAT_MP4, "MP4", "H.264, which plays everywhere", ".mp4", true, .needs_ffmpeg = true},
    {FORMAT_WEBM, "WebM", "VP9, for the web", ".webm", true, true, true},
    {FORMAT_MOV, "MOV", "H.264, or ProRes 4444 if transparent", ".mov", true, true, true},
    {FORMAT_GIF, "GIF", "Flat colours, for short loops", ".gif", true, .needs_ffmpeg = true},
    {FORMAT_SRT, "SRT subtitles", "The notes or captions, timed to the film", ".srt", true,
     .subtitles = true},
    {FORMAT_VTT, "WebVTT subtitles", "The notes or captions, timed to the film, for the web",
     ".vtt", true, .subtitles = true},
    {FORMAT_FRAMES, "numbered PNGs", "A file a frame", ".png", true, true},
};

/* Finds %04d, %4d or %d in the file's name, but not the one in 50%done.png. */
static const char *find_pattern(const char *path, size_t *length) {
    for (const char *at = path_name(path); (at = strchr(at, '%')); at++) {
        size_t digits =
            at[1] == '0' && isdigit((unsigned char)at[2]) ? 2 : isdigit((unsigned char)at[1]) != 0;
        *length = digits + 2;
        if (at[digits + 1] == 'd' && !isalpha((unsigned char)at[*length]))
            return at;
    }
    return NULL;
}

bool format_path_is_numbered(const char *path) {
    return find_pattern(path, &(size_t){0}) != NULL;
}

const Format *format_of_path(const char *path, Error *error) {
    const char *extension = path_extension(path);
    Nearest nearest = {.typed = extension};
    Text extensions = {0};
    const Format *found = NULL;
    for (const Format *format = FORMATS; format < FORMATS + FORMAT_FRAMES; format++) {
        found = name_equal(nearest.typed, format->extension) ? format : found;
        nearest_consider(&nearest, format->extension);
        text_printf(&extensions, " %s", format->extension);
    }
    if (!found)
        error_set(error, STATUS_BAD_INPUT, "%s must end in one of%s%s",
                  phrase_quoted(path_name(path)).text, text_string(&extensions),
                  *extension ? nearest_hint(&nearest, "").text : "");
    text_clear(&extensions);
    if (found == &FORMATS[FORMAT_PNG] && format_path_is_numbered(path))
        return &FORMATS[FORMAT_FRAMES];
    return found;
}

Phrase format_alpha_films(void) {
    Phrase names = {0};
    for (const Format *format = FORMATS; format < FORMATS + FORMAT_COUNT; format++) {
        const char *joint = format == &FORMATS[FORMAT_COUNT - 1] ? " or " : ", ";
        if (format->film && format->alpha)
            names = phrase("%s%s%s", names.text, names.text[0] ? joint : "", format->label);
    }
    return names;
}

void format_numbered_path(const char *path, size_t number, int digits, Text *numbered) {
    size_t length = 0;
    const char *place = find_pattern(path, &length), *joint = "";
    if (place) {
        digits = (int)strtoll(place + 1, NULL, 10);
    } else {
        place = path_extension(path);
        joint = "-";
        length = 0;
    }
    text_truncate(numbered, 0);
    text_printf(numbered, "%.*s%s%0*zu%s", (int)(place - path), path, joint, digits, number,
                place + length);
}

int format_number_digits(size_t count) {
    return MAX(2, (int)strlen(phrase("%zu", count).text));
}

bool path_is_scene_file(const char *path) {
    return name_equal(path_extension(path), SCENE_FILE_EXTENSION);
}

bool path_is_recording(const char *path) {
    return name_equal(path_extension(path), RECORDING_EXTENSION);
}

void format_set_extension(Text *path, const char *extension) {
    const char *string = text_string(path), *old = path_extension(string);
    if (name_equal(old, extension))
        return;
    Error error;
    if (path_is_scene_file(string) || path_is_recording(string) || format_of_path(string, &error))
        text_truncate(path, (size_t)(old - string));
    text_append(path, extension);
}
