/* Which of ffmpeg's encoders makes each kind of film, and what it is told. */
#pragma once

#include "app/io/film/video_spec.h"
#include "render/backends/yuv.h"

typedef struct Codec Codec;

/* The best for this film among those in `listing`, which is what `ffmpeg -encoders` prints; the
 * usual one if that is not a listing. Sets `note` if it is a stand-in. NULL if none will do. */
const Codec *codec_choose(const VideoSpec *spec, const char *listing, Phrase *note, Error *error);

/* The planes that a video's encoder is fed. A GIF's encoder gets indices instead, and then a
 * palette of 256 colours. */
YuvLayout codec_layout(const VideoSpec *spec);
/* These two append arguments, with spaces between them and without the output's name. The first
 * encodes the frames from the pipe; or, unless `rest_frames` is 0, so many copies of just one. The
 * second follows the inputs, and copies encoded segments and any sound into one film. */
void codec_arguments(const Codec *codec, const VideoSpec *spec, size_t rest_frames, Text *words);
void codec_join_arguments(const VideoSpec *spec, Text *words);

/* Films of the other formats ignore their soundtrack. */
bool codec_holds_sound(const Format *format);
/* Appends the arguments that encode the sound into a file of its own, by an encoder in `listing`;
 * fails if it has none. */
bool codec_sound_arguments(const VideoSpec *spec, const char *listing, Text *words, Error *error);
/* The seconds by which this ffmpeg must be told to delay the sound, for it to come out on time. */
double codec_sound_offset(const VideoSpec *spec, const char *listing);

/* A warning if the film is H.264 beyond level 5.1, or else empty. */
Phrase codec_level_note(const VideoSpec *spec);
