#include "app/io/film/video_spec.h"

/* Browsers slow a GIF down if a frame lasts under 20 ms. */
enum { LONGEST_SIDE = 7680, LONGEST_SHORT_SIDE = 4320, FASTEST_GIF = 50 };

double video_spec_rate(const VideoSpec *spec) {
    return fraction_real(spec->rate);
}

bool video_spec_is_subsampled(const VideoSpec *spec) {
    FormatKind kind = spec->format->kind;
    return kind == FORMAT_MP4 || kind == FORMAT_WEBM || (kind == FORMAT_MOV && !spec->transparent);
}

bool video_spec_read(VideoSpec *spec, const Scene *scene, const Format *format, Error *error) {
    Size size = scene_size(scene);
    *spec = (VideoSpec){.format = format,
                        .picture = size,
                        .frame = size,
                        .rate = settings_fraction(scene, &OPTION_FPS),
                        .quality = settings_choice(scene, &OPTION_QUALITY),
                        .transparent = settings_switch(scene, &OPTION_TRANSPARENT)};
    if (format->kind == FORMAT_GIF && video_spec_rate(spec) > FASTEST_GIF)
        spec->rate = (Fraction){FASTEST_GIF, 1};
    if (format->subtitles)
        return true;
    if (video_spec_is_subsampled(spec))
        spec->frame = (Size){size.width + size.width % 2, size.height + size.height % 2};
    if (spec->transparent && !format->alpha) {
        error_set(error, STATUS_BAD_INPUT, "%s cannot be transparent; use %s", format->label,
                  format_alpha_films().text);
        return error_blame(error, &OPTION_TRANSPARENT);
    }
    if (MAX(size.width, size.height) > LONGEST_SIDE ||
        MIN(size.width, size.height) > LONGEST_SHORT_SIDE) {
        error_set(error, STATUS_PAST_LIMIT, "%dx%d is past the limit for a film, which is %dx%d",
                  size.width, size.height, LONGEST_SIDE, LONGEST_SHORT_SIDE);
        return error_blame(error, &OPTION_SIZE);
    }
    return true;
}
