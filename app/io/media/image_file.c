#include "app/io/media/image_file.h"

#include <errno.h>
#include <string.h>

#include "app/io/media/decoders.h"
#include "app/platform/files.h"
#include "app/platform/paths.h"

/* Other kinds of picture, by what they have near their start. */
static const struct {
    size_t offset;
    const char *signature, *name, *advice;
} OTHER_KINDS[] = {
    {0, "%PDF", "a PDF", "make a PNG of it, as with pdftocairo -png -singlefile -r 300"},
    {0, "GIF8", "a GIF", "save one frame of it as a PNG"},
    {8, "WEBP", "a WebP image", "save it as a PNG or a JPEG"},
    {4, "ftyphei", "a HEIC photo", "save it as a JPEG"},
};

static bool has_at(const char *head, size_t offset, const char *signature) {
    return memcmp(head + offset, signature, strlen(signature)) == 0;
}

static bool refuse(const char *head, Error *error) {
    for (size_t i = 0; i < COUNT_OF(OTHER_KINDS); i++)
        if (has_at(head, OTHER_KINDS[i].offset, OTHER_KINDS[i].signature))
            return error_set(error, STATUS_BAD_INPUT, "it is %s; %s", OTHER_KINDS[i].name,
                             OTHER_KINDS[i].advice);
    if (strstr(head, "<svg"))
        return error_set(error, STATUS_BAD_INPUT,
                         "it is an SVG; make a PNG of it, as with rsvg-convert --width 2000");
    return error_set(error, STATUS_BAD_INPUT, "it is neither a PNG nor a JPEG");
}

static const Image *decode(FILE *file, Error *error) {
    char head[1024] = "";
    if (!fread(head, 1, sizeof head - 1, file)) {
        error_set(error, STATUS_BAD_INPUT, "%s",
                  ferror(file) ? file_error_phrase(errno).text : "it is empty");
        return NULL;
    }
    rewind(file);
    if (has_at(head, 0, "\x89PNG"))
        return image_decode_png(file, error);
    if (has_at(head, 0, "\xff\xd8\xff"))
        return image_decode_jpeg(file, error);
    refuse(head, error);
    return NULL;
}

const Image *image_read(const char *path, Error *error) {
    const Image *image = NULL;
    FILE *file = file_open_to_read(path);
    if (file) {
        image = decode(file, error);
        fclose(file);
    } else {
        error_set(error, STATUS_BAD_INPUT, "%s", file_error_phrase(errno).text);
    }
    if (!image)
        error_prefix(error, "cannot read %s: ", phrase_quoted(path_name(path)).text);
    return image;
}
