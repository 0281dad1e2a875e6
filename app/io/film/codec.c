#include "app/io/film/codec.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define BT709                                                                                      \
    " -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709"                   \
    " -chroma_sample_location center"

typedef enum { CODING_H264, CODING_WEBM, CODING_PRORES, CODING_GIF } Coding;

struct Codec {
    Coding coding;
    const char *encoder, *arguments;
    const char *by_quality[3];
    const char *rest_by_quality[3]; /* where a rest has settings of its own */
    int least_side, most_blocks;    /* of a frame; 0 for no limit */
};

/* Segments can be joined only if their headers are the same, which `stitchable` sees to. */
#define X264_QUICK                                                                                 \
    "-preset superfast -x264-params stitchable=1:scenecut=0:weightp=0:bframes=5:b-adapt=0"         \
    ":sync-lookahead=0:subme=0:no-deblock=1:chroma-qp-offset=-4"

/* The best of each coding comes first. */
static const Codec CODECS[] = {
    /* Flat graphics gain little from x264's rate control, its search between pixels or its
     * deblocking, so these are off. At standard quality the quantiser is 20 for a keyframe, which
     * keeps text sharp, 26 for the changes and 31 for frames in between. Finer chroma keeps the
     * colour of a card that has just moved, and with fewer threads two cores are partly idle. A
     * rest has the same keyframe, and then a quantiser so coarse that nothing is added, so it does
     * not shimmer. */
    {CODING_H264,
     "libx264",
     "",
     {"-preset ultrafast -qp 30 -x264-params stitchable=1:cabac=1:ipratio=2",
      (X264_QUICK ":threads=6:partitions=p8x8,i8x8,i4x4:qp=26:ipratio=2:pbratio=1.8"),
      "-preset fast -tune animation -crf 12 -x264-params stitchable=1"},
     {"-preset ultrafast -qp 44 -x264-params stitchable=1:cabac=1:ipratio=10",
      (X264_QUICK ":partitions=none:qp=40:ipratio=10")}},
    {CODING_H264,
     "libopenh264",
     "",
     {"-qmin 26 -qmax 26", "-qmin 18 -qmax 18", "-qmin 12 -qmax 12"},
     .least_side = 16,
     .most_blocks = 36864},
    {CODING_WEBM,
     "libvpx-vp9",
     " -b:v 0 -row-mt 1 -tune-content screen -auto-alt-ref 0",
     {"-deadline realtime -cpu-used 8 -crf 36", "-deadline realtime -cpu-used 7 -crf 24",
      "-deadline good -cpu-used 4 -crf 18"}},
    /* VP8 takes its bit rate as a ceiling. Unless its speed is negative, it goes by the clock. */
    {CODING_WEBM,
     "libvpx",
     " -b:v 200M -auto-alt-ref 0",
     {"-deadline realtime -cpu-used -8 -qmin 24 -qmax 24",
      "-deadline realtime -cpu-used -6 -qmin 10 -qmax 10", "-deadline good -qmin 4 -qmax 4"}},
    {CODING_PRORES,
     "prores_ks",
     " -profile:v 4444 -alpha_bits 8 -pix_fmt yuva444p10le -vendor apl0",
     {"-qscale:v 9", "-qscale:v 4", "-qscale:v 2"}},
    {CODING_GIF, "gif", " -loop 0", {"", "", ""}},
};

/* The sound that goes with each coding, the best first. */
static const struct {
    Coding coding;
    const char *encoder, *arguments;
} SOUND_CODECS[] = {
    {CODING_H264, "aac", " -b:a 192k -aac_coder fast -f mp4"},
    {CODING_WEBM, "libopus", " -b:a 128k -f ogg"},
    {CODING_WEBM, "libvorbis", " -q:a 5 -f ogg"},
    {CODING_PRORES, "pcm_s16le", " -f mov"},
};

static Coding coding_of(const VideoSpec *spec) {
    FormatKind kind = spec->format->kind;
    if (kind == FORMAT_GIF || kind == FORMAT_WEBM)
        return kind == FORMAT_GIF ? CODING_GIF : CODING_WEBM;
    return spec->transparent ? CODING_PRORES : CODING_H264;
}

/* H.264 measures a frame in blocks of 16 pixels. */
static Size blocks_of(const VideoSpec *spec) {
    return (Size){(spec->frame.width + 15) / 16, (spec->frame.height + 15) / 16};
}

/* Each line has a column of flags such as V....D, and then a name. */
static bool is_listed(const char *encoder, const char *listing) {
    Phrase name = phrase(" %s ", encoder);
    const size_t flags = strlen("\n V....D");
    for (const char *line = listing; (line = strstr(line, "\n ")); line++)
        if (strnlen(line, flags) == flags &&
            strncmp(line + flags, name.text, strlen(name.text)) == 0)
            return true;
    return false;
}

static bool takes_size(const Codec *codec, const VideoSpec *spec) {
    Size blocks = blocks_of(spec);
    return MIN(spec->frame.width, spec->frame.height) >= codec->least_side &&
           (!codec->most_blocks || blocks.width * blocks.height <= codec->most_blocks);
}

static const Codec *first_usable(const VideoSpec *spec, const char *listing) {
    for (const Codec *codec = CODECS; codec < CODECS + COUNT_OF(CODECS); codec++)
        if (codec->coding == coding_of(spec) &&
            (!listing || (is_listed(codec->encoder, listing) && takes_size(codec, spec))))
            return codec;
    return NULL;
}

static void refuse(const VideoSpec *spec, const char *listing, Error *error) {
    Text cause = {0}, others = {0};
    for (const Codec *codec = CODECS; codec < CODECS + COUNT_OF(CODECS); codec++) {
        if (codec->coding == coding_of(spec) && is_listed(codec->encoder, listing))
            text_printf(&cause, ", and its %s cannot take %dx%d", codec->encoder, spec->frame.width,
                        spec->frame.height);
        else if (codec->coding == coding_of(spec))
            text_printf(&cause, "%s%s", cause.length ? " or " : "", codec->encoder);
    }
    for (const Format *format = FORMATS; format < FORMATS + FORMAT_COUNT; format++) {
        VideoSpec other = *spec;
        other.format = format;
        if (format->needs_ffmpeg && (format->alpha || !spec->transparent) &&
            first_usable(&other, listing))
            text_printf(&others, "%s, ", format->extension);
    }
    error_set(error, STATUS_FAILED,
              "cannot write %s: this ffmpeg has no %s; install a fuller build, or export %s%s"
              "numbered PNGs, such as frame-%%04d.png",
              spec->format->label, text_string(&cause), text_string(&others),
              others.length ? "or " : "");
    text_clear(&cause);
    text_clear(&others);
}

const Codec *codec_choose(const VideoSpec *spec, const char *listing, Phrase *note, Error *error) {
    const Codec *usual = first_usable(spec, NULL);
    const Codec *codec = strstr(listing, "\n V") ? first_usable(spec, listing) : usual;
    if (!codec)
        refuse(spec, listing, error);
    else if (codec != usual)
        *note =
            phrase("this ffmpeg has no %s, so %s made the film", usual->encoder, codec->encoder);
    return codec;
}

YuvLayout codec_layout(const VideoSpec *spec) {
    if (!spec->transparent)
        return YUV_420;
    return video_spec_is_subsampled(spec) ? YUV_420_ALPHA : YUV_444_ALPHA;
}

static const char *container_arguments(FormatKind kind) {
    if (kind == FORMAT_GIF)
        return " -f gif";
    if (kind == FORMAT_WEBM)
        return " -f webm";
    return kind == FORMAT_MOV ? " -movflags +faststart+write_colr -f mov"
                              : " -movflags +faststart+write_colr -f mp4";
}

void codec_arguments(const Codec *codec, const VideoSpec *spec, size_t rest_frames, Text *words) {
    static const char *const layouts[] = {"yuv420p" BT709, "yuva420p" BT709, "yuva444p" BT709};
    text_printf(words,
                "-f rawvideo -pixel_format %s -video_size %dx%d -framerate %" PRId64 "/%" PRId64
                " -i pipe:0 -fflags +bitexact",
                spec->format->kind == FORMAT_GIF ? "pal8" : layouts[codec_layout(spec)],
                spec->frame.width, spec->frame.height, spec->rate.numerator,
                spec->rate.denominator);
    if (rest_frames > 1)
        text_printf(words, " -vf loop=loop=%zu:size=1", rest_frames - 1);
    const char *quality = rest_frames && codec->rest_by_quality[spec->quality]
                              ? codec->rest_by_quality[spec->quality]
                              : codec->by_quality[spec->quality];
    text_printf(words, " -c:v %s%s %s%s%s", codec->encoder, codec->arguments, quality,
                spec->format->kind == FORMAT_GIF ? "" : BT709,
                container_arguments(spec->format->kind));
}

/* Every time is put back on the grid of frames, since WebM's have been rounded to milliseconds.
 * x264 decodes two frames ahead, but not in a segment too short for that; so the times of decoding
 * are counted afresh. */
void codec_join_arguments(const VideoSpec *spec, Text *words) {
    Phrase frame =
        phrase("(%" PRId64 "/%" PRId64 "/TB)", spec->rate.denominator, spec->rate.numerator);
    text_printf(words,
                "-fflags +bitexact -c copy -bsf:v setts=pts=round(PTS/%s)*%s:dts=(N-%d)*%s%s",
                frame.text, frame.text, coding_of(spec) == CODING_H264 ? 2 : 0, frame.text,
                container_arguments(spec->format->kind));
}

bool codec_holds_sound(const Format *format) {
    return format->needs_ffmpeg && format->kind != FORMAT_GIF;
}

bool codec_sound_arguments(const VideoSpec *spec, const char *listing, Text *words, Error *error) {
    const char *usual = NULL;
    for (size_t i = 0; i < COUNT_OF(SOUND_CODECS); i++) {
        const char *encoder = SOUND_CODECS[i].encoder;
        if (SOUND_CODECS[i].coding != coding_of(spec))
            continue;
        if (!strstr(listing, "\n V") || is_listed(encoder, listing)) {
            text_printf(words, "-fflags +bitexact -c:a %s%s", encoder, SOUND_CODECS[i].arguments);
            return true;
        }
        usual = usual ? usual : encoder;
    }
    return error_set(error, STATUS_FAILED,
                     "cannot write %s with sound: this ffmpeg has no %s; install a fuller build",
                     spec->format->label, usual);
}

/* Opus begins with a lead-in. Before version 6, ffmpeg made room for it in a WebM by delaying the
 * picture, although players skip it. */
double codec_sound_offset(const VideoSpec *spec, const char *listing) {
    enum { FIRST_RIGHT_LIBRARY = 60 };
    static const double LEAD_IN_SECONDS = 0.0065;
    const char *library = strstr(listing, "libavformat ");
    bool is_old =
        library && strtoll(library + strlen("libavformat "), NULL, 10) < FIRST_RIGHT_LIBRARY;
    return is_old && coding_of(spec) == CODING_WEBM && is_listed("libopus", listing)
               ? LEAD_IN_SECONDS
               : 0;
}

Phrase codec_level_note(const VideoSpec *spec) {
    /* The limits of level 5.1, in blocks. No film is wide enough to pass its limit on a side. */
    enum { MOST_IN_FRAME = 36864, MOST_A_SECOND = 983040 };
    static const char BEYOND[] =
        "is beyond H.264 level 5.1, the most that Windows promises to play";
    if (!spec->format->needs_ffmpeg || coding_of(spec) != CODING_H264)
        return (Phrase){0};
    Size frame = spec->frame, blocks = blocks_of(spec);
    int count = blocks.width * blocks.height;
    if (count > MOST_IN_FRAME)
        return phrase("%dx%d %s; use --size 4k --fps 30, or .webm", frame.width, frame.height,
                      BEYOND);
    if (count * video_spec_rate(spec) > MOST_A_SECOND)
        return phrase("%dx%d at %g frames a second %s; use --fps %d, or .webm", frame.width,
                      frame.height, video_spec_rate(spec), BEYOND, MOST_A_SECOND / count);
    return (Phrase){0};
}
