#include "app/io/film/codec.h"

#include <inttypes.h>

#define BT709                                                                                      \
    " -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709"                   \
    " -chroma_sample_location center"

/* Indexed by Quality. Flat graphics gain little from x264's search and rate control, which take
 * half its time, so standard quality is its quickest preset with the cheap coding tools switched
 * back on, at a fixed quantiser. Finer chroma keeps the colour of a card that has just moved. */
static const char *const H264[] = {
    "-preset ultrafast -crf 23",
    ("-preset ultrafast -qp 19 -x264-params"
     " cabac=1:deblock=1:8x8dct=1:chroma-qp-offset=-6:no-dct-decimate=1"),
    "-preset fast -tune animation -crf 12",
};
static const char *const VP9[] = {
    "-deadline realtime -cpu-used 8 -crf 36",
    "-deadline realtime -cpu-used 7 -crf 24",
    "-deadline good -cpu-used 4 -crf 18",
};
static const char *const PRORES[] = {"-qscale:v 9", "-qscale:v 4", "-qscale:v 2"};

YuvLayout codec_layout(const VideoSpec *spec) {
    if (!spec->transparent)
        return YUV_420;
    return video_spec_is_subsampled(spec) ? YUV_420_ALPHA : YUV_444_ALPHA;
}

static void output_arguments(const VideoSpec *spec, Text *words) {
    FormatKind kind = spec->format->kind;
    if (kind == FORMAT_GIF)
        text_append(words, " -c:v gif -loop 0 -f gif");
    else if (kind == FORMAT_WEBM)
        text_printf(
            words,
            " -c:v libvpx-vp9 %s -b:v 0 -row-mt 1 -tune-content screen -auto-alt-ref 0" BT709
            " -f webm",
            VP9[spec->quality]);
    else if (spec->transparent)
        text_printf(words,
                    " -c:v prores_ks -profile:v 4444 %s -alpha_bits 8 -pix_fmt yuva444p10le"
                    " -vendor apl0" BT709 " -movflags +faststart+write_colr -f mov",
                    PRORES[spec->quality]);
    else
        text_printf(words, " -c:v libx264 %s" BT709 " -movflags +faststart+write_colr -f %s",
                    H264[spec->quality], kind == FORMAT_MOV ? "mov" : "mp4");
}

void codec_arguments(const VideoSpec *spec, Text *words) {
    static const char *const layouts[] = {"yuv420p" BT709, "yuva420p" BT709, "yuva444p" BT709};
    text_printf(words,
                "-hide_banner -nostdin -loglevel error -xerror -y -f rawvideo -pixel_format %s"
                " -video_size %dx%d -framerate %" PRId64 "/%" PRId64 " -i pipe:0 -fflags +bitexact",
                spec->format->kind == FORMAT_GIF ? "pal8" : layouts[codec_layout(spec)],
                spec->frame.width, spec->frame.height, spec->rate.numerator,
                spec->rate.denominator);
    output_arguments(spec, words);
}
