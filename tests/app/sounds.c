/* Reading sounds, and putting them in films. */
#include <glob.h>

#include "app/io/film/video.h"
#include "app/io/media/sound.h"
#include "tests/support/app_scratch.h"
#include "tests/support/app_sound.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

enum { SIDE = 16, RATE = 10, FRAMES = 30, TONE = 12345 };

static const SoundCue CUES[] = {{"a tone: 1.wav", 0.5}, {"a tone: 1.wav", 1.7 + 1.0 / SOUND_RATE}};
static const size_t STARTS[] = {24000, 81601};

static int set_up(void **state) {
    int failed = enter_scratch_folder(state);
    if (!failed)
        write_tone(CUES[0].path, TONE);
    return failed;
}

static void run(char *const *arguments) {
    Process process;
    require(process_start(&process, arguments) == 0);
    while (!process_await_end(&process))
        continue;
    assert_true(process_succeeded(&process));
    process_close(&process);
}

typedef struct {
    VideoSpec spec;
    Soundtrack track;
} TestFilm;

static TestFilm film_of(FormatKind kind, bool transparent, const SoundCue *cues, size_t count) {
    return (TestFilm){
        {&FORMATS[kind], {SIDE, SIDE}, {SIDE, SIDE}, {RATE, 1}, .transparent = transparent},
        {cues, count, (double)FRAMES / RATE}};
}

static void assert_nothing_left_over(void) {
    glob_t found;
    assert_int_equal(glob(".staircase-*", 0, NULL, &found), GLOB_NOMATCH);
    globfree(&found);
}

static bool try_film(TestFilm film, const char *path, const Progress *progress, Error *error) {
    Rig rig;
    rig_open(&rig, "start=1");
    Clip clip = {rig.built, {FRAMES, RATE}};
    Encoder encoder;
    Video video = {0};
    VideoPlan plan = {path, film.spec.rate, FRAMES, film.track};
    bool made = encoder_open(&encoder, &film.spec, false, progress, error) &&
                video_begin(&video, &encoder, plan, error) && video_add(&video, &clip, error) &&
                video_finish(&video, error);
    video_clear(&video);
    encoder_close(&encoder);
    rig_close(&rig);
    assert_nothing_left_over();
    return made;
}

static void make_film(TestFilm film, const char *path) {
    Error error;
    if (!try_film(film, path, NULL, &error))
        fail_msg("%s", error.message);
}

static Text decoded(const char *path) {
    SoundDecoder decoder;
    Text bytes = {0};
    Error error;
    require(sound_decoder_open(&decoder, path, &error));
    while (sound_decoder_read(&decoder, &bytes, true))
        continue;
    assert_true(sound_decoder_finish(&decoder, &error));
    sound_decoder_close(&decoder);
    return bytes;
}

TEST(each_usual_kind_of_file_has_its_duration) {
    double seconds = 0;
    Error error;
    assert_true(sound_duration(CUES[0].path, &seconds, &error));
    assert_near(seconds * SOUND_RATE, TONE, 1e-6);
    char *const names[] = {"t.flac", "t.mp3", "t.ogg", "t.m4a", "t.aiff", "t.mka"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        run((char *[]){"ffmpeg", "-i", "file:a tone: 1.wav", "-ar", "44100", "-ac", "1", names[i],
                       NULL});
        assert_true(sound_duration(names[i], &seconds, &error));
        assert_near(seconds, (double)TONE / SOUND_RATE, 0.03);
    }
}

TEST(a_list_of_other_files_is_no_sound) {
    write_tone("other.wav", TONE);
    run((char *[]){"ffmpeg", "-i", "other.wav", "other.aac", NULL});
    write_file("script.wav", "ffconcat version 1.0\nfile other.wav\n");
    /* Left to itself, ffmpeg follows it. */
    run((char *[]){"ffmpeg", "-i", "script.wav", "followed.wav", NULL});
    const char *playlist = "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXT-X-MEDIA-SEQUENCE:0\n"
                           "#EXTINF:1,\nother.aac\n#EXT-X-ENDLIST\n";
    write_file("playlist.wav", playlist);
    write_file("playlist.m3u8", playlist);
    write_file("empty.wav", "");
    const char *const names[] = {"script.wav", "playlist.wav", "playlist.m3u8", "empty.wav"};
    Error error;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_false(sound_duration(names[i], &(double){0}, &error));
        assert_contains(error.message, "finds no sound");
    }
    assert_false(sound_duration("concat:other.wav", &(double){0}, &error));
    assert_contains(error.message, "no such file");
}

TEST(a_lossless_track_has_each_sound_at_its_sample_and_cut_where_it_must_end) {
    const SoundCue cues[] = {CUES[0], CUES[1], {CUES[0].path, 2.8}, {CUES[0].path, 2.9}};
    make_film(film_of(FORMAT_MOV, true, cues, COUNT_OF(cues)), "lossless.mov");
    const size_t starts[] = {STARTS[0], STARTS[1], 134400, 139200, 144000};
    Text track = decoded("lossless.mov"), expected = {0};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        while (expected.length < starts[i] * SOUND_SAMPLE_BYTES)
            text_append_bytes(&expected, "", 1);
        if (i < COUNT_OF(cues))
            append_tone(&expected, MIN(TONE, starts[i + 1] - starts[i]));
    }
    assert_int_equal(track.length, expected.length);
    assert_memory_equal(track.bytes, expected.bytes, expected.length);
    text_clear(&track);
    text_clear(&expected);
}

/* The first sample from `from` on that reaches half the tone's height. */
static size_t onset(const Text *track, size_t from) {
    while (from < track->length / SOUND_SAMPLE_BYTES &&
           abs((int8_t)track->bytes[from * SOUND_SAMPLE_BYTES + 1]) < 32)
        from++;
    return from;
}

TEST(a_compressed_track_keeps_time) {
    const FormatKind kinds[] = {FORMAT_MP4, FORMAT_WEBM, FORMAT_MOV};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Phrase path = phrase("film%s", FORMATS[kinds[i]].extension);
        make_film(film_of(kinds[i], false, CUES, COUNT_OF(CUES)), path.text);
        Text track = decoded(path.text);
        assert_between((double)track.length / SOUND_SAMPLE_BYTES, 144000, 145024);
        assert_between(onset(&track, 0), STARTS[0] - 1, STARTS[0] + 1);
        assert_between(onset(&track, SOUND_RATE), STARTS[1] - 1, STARTS[1] + 1);
        text_clear(&track);
    }
}

TEST(a_gif_holds_no_sound_and_a_film_without_any_has_no_track) {
    assert_false(codec_holds_sound(&FORMATS[FORMAT_GIF]));
    assert_false(codec_holds_sound(&FORMATS[FORMAT_FRAMES]));
    make_film(film_of(FORMAT_MP4, false, NULL, 0), "silent.mp4");
    assert_false(sound_duration("silent.mp4", &(double){0}, &(Error){0}));
}

static bool cancel_at_sounds(void *context, const char *activity, double fraction) {
    (void)context, (void)fraction;
    return !strstr(activity, "sounds");
}

TEST(a_bad_sound_or_cancelling_leaves_nothing) {
    write_file("words.wav", "no sound");
    TestFilm film = film_of(FORMAT_MP4, false, (SoundCue[]){CUES[0], {"words.wav", 2}}, 2);
    Error error;
    assert_false(try_film(film, "bad.mp4", NULL, &error));
    assert_contains(error.message, "words.wav");
    assert_false(try_film(film, "bad.mp4", &(Progress){.report = cancel_at_sounds}, &error));
    assert_int_equal(error.status, STATUS_CANCELLED);
}

TEST(sound_is_encoded_by_what_ffmpeg_has) {
    VideoSpec spec = film_of(FORMAT_WEBM, false, CUES, 1).spec;
    Text words = {0};
    Error error;
    assert_true(
        codec_sound_arguments(&spec, "\n V....D libvpx \n A....D libvorbis ", &words, &error));
    assert_contains(words.bytes, "-c:a libvorbis");
    assert_false(codec_sound_arguments(&spec, "\n V....D libvpx \n A....D aac ", &words, &error));
    assert_contains(error.message, "has no libopus");
    text_clear(&words);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_usual_kind_of_file_has_its_duration),
        cmocka_unit_test(a_list_of_other_files_is_no_sound),
        cmocka_unit_test(a_lossless_track_has_each_sound_at_its_sample_and_cut_where_it_must_end),
        cmocka_unit_test(a_compressed_track_keeps_time),
        cmocka_unit_test(a_gif_holds_no_sound_and_a_film_without_any_has_no_track),
        cmocka_unit_test(a_bad_sound_or_cancelling_leaves_nothing),
        cmocka_unit_test(sound_is_encoded_by_what_ffmpeg_has),
    };
    return cmocka_run_group_tests(tests, set_up, leave_scratch_folder);
}
