/* The sound of recordings, from a made-up sound card on the test window's clock. */
#include "app/platform/clock.h"
#include "sim/base/base64.h"
#include "tests/support/app_scratch.h"
#include "tests/support/app_sound.h"
#include "tests/support/app_window.h"
#include "tests/support/check.h"

enum { LOUD = 8000 };

/* In the room there is a beep of 10 ms in the middle of each second, by the window's clock. */
typedef struct {
    const TestWindow *window;
    double speed;  /* of its clock against ours */
    bool is_rough; /* it hands buffers over late, stalls, and drops some */
    bool unplugged, is_open;
    double opened, arrived;
    size_t next; /* buffer */
} Card;

static double card_time(const Card *card, size_t sample) {
    return card->opened + (double)sample / (SOUND_RATE * card->speed);
}

static bool card_open(void *context) {
    Card *card = context;
    card->is_open = !card->unplugged;
    card->opened = card->window->now;
    card->next = 0;
    return card->is_open;
}

/* One buffer now and then, and a fifth of a second more rarely. Never a beep, and never in the
 * middle of a stall, where nothing could tell its place. */
static bool is_dropped(const Card *card) {
    double time = card_time(card, card->next * CAPTURE_SAMPLES);
    return card->is_rough && fmod(time, 1) < 0.2 && fmod(time, 37) > 2 &&
           (card->next % 97 == 0 || fmod(time, 53) < 1);
}

static bool card_read(void *context, CapturedBuffer *buffer) {
    Card *card = context;
    while (is_dropped(card))
        card->next++;
    size_t first = card->next * CAPTURE_SAMPLES;
    double arrived = card_time(card, first + CAPTURE_SAMPLES);
    if (card->is_rough)
        arrived += fmax(0.03 * fmod(0.618 * (double)card->next, 1), 1.7 - fmod(arrived, 37));
    buffer->arrived = fmax(arrived, card->arrived);
    if (!card->is_open || card->unplugged || buffer->arrived > card->window->now)
        return false;
    for (size_t i = 0; i < CAPTURE_SAMPLES; i++) {
        double time = card_time(card, first + i), since = time - floor(time) - 0.5;
        buffer->samples[i] = (int16_t)(since >= 0 && since < 0.01 ? 20000 * cos(6000 * since) : 0);
    }
    card->arrived = buffer->arrived;
    card->next++;
    return true;
}

static void card_close(void *context) {
    ((Card *)context)->is_open = false;
}

static void plug_in(TestWindow *s, Card *card) {
    card->window = s;
    s->session.microphone.input = (SoundInput){card_open, card_read, card_close, card};
}

/* The first loud sample of the next `seconds`, in seconds from their start; NAN if there is none.
 */
static double onset(SoundReader *reader, double seconds) {
    Text bytes = {0};
    sound_reader_read(reader, (size_t)(seconds * SOUND_RATE), &bytes);
    size_t at = 0;
    while (at < bytes.length && abs(256 * (int8_t)bytes.bytes[at + 1]) < LOUD)
        at += SOUND_SAMPLE_BYTES;
    double found = at < bytes.length ? (double)at / (SOUND_RATE * SOUND_SAMPLE_BYTES) : NAN;
    text_clear(&bytes);
    return found;
}

static double onset_in(const TestWindow *s, double from, double to) {
    SoundReader *reader = sound_reader_new(recording_sound(s->session.recorder.recording), from);
    double found = from + onset(reader, to - from);
    sound_reader_free(reader);
    return found;
}

static void assert_beep(const TestWindow *s, int second) {
    assert_true(fabs(onset_in(s, second, second + 1) - second - 0.5) < 0.002);
}

static void record_with(TestWindow *s, Card *card) {
    test_window_open(s, "start=5,3; size=64x36; fps=10");
    plug_in(s, card);
    click(s, "microphone");
    pass_seconds(s, 3);
    click(s, "record");
}

TEST(sound_keeps_to_our_clock_for_ten_minutes) {
    /* Counting its samples would be out by 1.2 s for the speed alone. */
    const double speeds[] = {0.998, 1.002};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        TestWindow s;
        Card card = {.speed = speeds[i], .is_rough = true};
        record_with(&s, &card);
        pass_seconds(&s, 601);
        click(&s, "record");
        SoundReader *reader = sound_reader_new(recording_sound(s.session.recorder.recording), 0);
        double worst = 0;
        for (int second = 0; second <= 600; second++) {
            double error = fabs(onset(reader, 1) - 0.5);
            if (!(error < 0.01))
                fail_msg("the beep of second %d is out by %g s", second, error);
            worst = fmax(worst, error);
        }
        print_message("at speed %g the worst beep is out by %.2f ms\n", card.speed, 1000 * worst);
        assert_false(s.session.notice.warns);
        sound_reader_free(reader);
        test_window_close(&s);
    }
}

TEST(drift_is_made_up_without_a_gap_or_a_jump) {
    Recording *recording = recording_new();
    Mixer *mixer = mixer_new(recording);
    Aligner aligner = {0};
    for (size_t first = 0; first < (size_t)20 * SOUND_RATE; first += CAPTURE_SAMPLES) {
        CapturedBuffer buffer = {(double)(first + CAPTURE_SAMPLES) / SOUND_RATE / 0.998};
        for (size_t i = 0; i < CAPTURE_SAMPLES; i++)
            buffer.samples[i] = (int16_t)(10000 * sin((double)(first + i) / 20));
        aligner_add(&aligner, &buffer);
        aligner_place(&aligner, buffer.arrived, mixer);
    }
    aligner_finish(&aligner, mixer);
    mixer_finish(mixer);
    SoundReader *reader = sound_reader_new(recording_sound(recording), 0.5);
    Text bytes = {0};
    sound_reader_read(reader, (size_t)19 * SOUND_RATE, &bytes);
    /* The tone moves by at most 500 a sample, which is two of its high byte. */
    for (size_t at = 1 + SOUND_SAMPLE_BYTES; at < bytes.length; at += SOUND_SAMPLE_BYTES)
        assert_between((int8_t)bytes.bytes[at] - (int8_t)bytes.bytes[at - SOUND_SAMPLE_BYTES], -3,
                       3);
    assert_true(recorded_sound_peak(recording_sound(recording), 20.02, 20.04) > 0.25);
    text_clear(&bytes);
    sound_reader_free(reader);
    shared_release(recording);
}

TEST(the_microphone_is_open_and_recorded_only_when_asked_for) {
    TestWindow s;
    Card card = {.speed = 1};
    test_window_open(&s, "start=5,3");
    plug_in(&s, &card);
    click(&s, "record");
    pass_seconds(&s, 2);
    assert_false(card.is_open);
    press_key(&s, "Ctrl+Shift+R");
    pass_seconds(&s, 0.55);
    assert_true(s.session.microphone.level > 0.8);
    pass_seconds(&s, 0.9);
    assert_near(s.session.microphone.level, 0, 0);
    pass_seconds(&s, 0.15);
    click(&s, "microphone");
    assert_false(card.is_open);
    pass_seconds(&s, 2);
    click(&s, "record");
    assert_true(isnan(onset_in(&s, 0, 2)) && isnan(onset_in(&s, 4, 6)));
    assert_beep(&s, 2);
    assert_beep(&s, 3);
    test_window_close(&s);
}

TEST(with_no_microphone_it_says_so_and_records_in_silence) {
    TestWindow s;
    test_window_open(&s, "start=5,3");
    click(&s, "microphone");
    assert_true(controls_say(&s, "No microphone was found"));
    notice_dismiss(&s.session.notice);
    click(&s, "record");
    assert_true(controls_say(&s, "No microphone was found"));
    pass_seconds(&s, 3);
    click(&s, "record");
    assert_true(controls_say(&s, "0:03.0, as you played it, with no sound"));
    assert_true(recorder_save(&s.session.recorder, "silent.stairrec", &(Error){0}));
    assert_file_contains("silent.stairrec", "{\"staircase-recording\":1}");
    test_window_close(&s);
}

TEST(a_microphone_that_is_unplugged_leaves_only_a_gap) {
    TestWindow s;
    Card card = {.speed = 1};
    record_with(&s, &card);
    pass_seconds(&s, 2.6);
    card.unplugged = true;
    pass_seconds(&s, 3);
    assert_true(controls_say(&s, "The microphone has stopped"));
    assert_true(s.session.recorder.running);
    pass_seconds(&s, 20);
    card.unplugged = false;
    pass_seconds(&s, 4.4);
    assert_int_equal(s.session.microphone.state, MICROPHONE_ON);
    click(&s, "record");
    assert_beep(&s, 2);
    assert_true(isnan(onset_in(&s, 3, 25)));
    assert_beep(&s, 29);
    test_window_close(&s);
}

/* The clock stays still until ffmpeg has caught up with it. */
static void pass_with_step_sound(TestWindow *s, double seconds) {
    const SoundRecorder *sound = &s->session.sound;
    pass_seconds(s, seconds);
    while (sound->step.is_decoding &&
           sound->step.position < llrint((s->now - sound->began) * SOUND_RATE)) {
        clock_sleep(0.001);
        settle(s);
    }
}

TEST(a_steps_sound_is_recorded_from_its_click_to_the_next) {
    TestWindow s;
    write_tone("tone.wav", (size_t)3 * SOUND_RATE);
    test_window_open_file(
        &s, "spoken.stair",
        "format = 2\n[One]\nview = text\ntext = A\n--\nsound = tone.wav\n"
        "--\nnotes = Quiet\n[Two]\nview = text\ntext = B\n--\nsound = tone.wav\n");
    press_key(&s, "F5");
    pass_seconds(&s, 1);
    press_key(&s, "PageDown");
    pass_seconds(&s, 2);
    press_key(&s, "Ctrl+R");
    for (int click = 0; click < 3; click++) {
        pass_with_step_sound(&s, 2);
        press_key(&s, "PageDown");
    }
    pass_with_step_sound(&s, 1);
    press_key(&s, "PageUp");
    pass_seconds(&s, 2);
    press_key(&s, "Ctrl+R");
    assert_true(onset_in(&s, 0, 1) < 0.01 && onset_in(&s, 0.99, 1) < 1);
    assert_near(onset_in(&s, 1.01, 9), 6, 0.001);
    assert_true(onset_in(&s, 6.99, 7) < 7 && isnan(onset_in(&s, 7.01, 9)));
    assert_true(recorder_save(&s.session.recorder, "spoken.stairrec", &(Error){0}));
    assert_file_contains("spoken.stairrec", "\"scene-number\":2.0");
    press_key(&s, "Esc");
    press_key(&s, "Esc");
    press_key(&s, "Ctrl+E");
    click(&s, "format");
    assert_true(controls_say(&s, "SRT subtitles"));
    press_key(&s, "Esc");
    enter(&s, "destination", "spoken.srt");
    assert_file_contains("spoken.srt", "00:00:02,000 --> 00:00:04,000\nQuiet");
    test_window_close(&s);
}

static double first_sound_of_film(const char *path) {
    SoundDecoder decoder;
    Text bytes = {0};
    require(sound_decoder_open(&decoder, path, &(Error){0}));
    while (sound_decoder_read(&decoder, &bytes, true))
        continue;
    sound_decoder_close(&decoder);
    size_t at = 0;
    while (at < bytes.length && abs(256 * (int8_t)bytes.bytes[at + 1]) < LOUD)
        at += SOUND_SAMPLE_BYTES;
    text_clear(&bytes);
    return (double)at / (SOUND_RATE * SOUND_SAMPLE_BYTES);
}

TEST(sound_is_saved_trimmed_and_filmed) {
    TestWindow s;
    Card card = {.speed = 1};
    record_with(&s, &card);
    pass_seconds(&s, 2.6);
    click(&s, "record");
    /* These have no sound, so they are no copy of the work. */
    enter(&s, "destination", "mute%d.png");
    assert_contains(s.session.notice.text.bytes, "the narration is left out");
    assert_true(recorder_has_unsaved(&s.session.recorder));
    assert_true(recorder_save(&s.session.recorder, "take.stairrec", &(Error){0}));
    assert_file_contains("take.stairrec", "{\"staircase-recording\":2}");
    file_action_open(&s.session.files, "take.stairrec");
    settle(&s);
    assert_true(controls_say(&s, "with sound"));
    assert_beep(&s, 2);
    assert_near(recorded_sound_peak(recording_sound(s.session.recorder.recording), 1, 2), 0.6,
                0.06);
    enter(&s, "trim-from", "1.237");
    pass_seconds(&s, 0.5);
    click(&s, "listen");
    assert_true(export_session_is_heard(&s.session.export));
    assert_near(export_session_preview_time(&s.session.export), 1.237, 1e-9);
    enter(&s, "destination", "take.mp4");
    assert_false(export_session_is_heard(&s.session.export));
    test_window_close(&s);
    skip_on_windows("the stand-in for ffmpeg cannot read a film");
    assert_near(first_sound_of_film("take.mp4"), 1.5 - 1.237, 0.001);
}

TEST(sound_is_recovered_after_a_crash) {
    TestWindow s;
    Card card = {.speed = 1};
    record_with(&s, &card);
    session_guard_work(&s.session);
    for (int tick = 0; tick < 100; tick++) {
        pass_seconds(&s, 0.05);
        while (s.session.autosave.writer && !background_is_done(s.session.autosave.writer))
            clock_sleep(0.001);
    }
    /* Closing without quitting writes nothing more. */
    test_window_close(&s);
    test_window_open(&s, "start=3");
    session_guard_work(&s.session);
    settle(&s);
    click(&s, "recover:1");
    for (int second = 0; second < 4; second++)
        assert_beep(&s, second);
    s.session.files.quit = true;
    test_window_close(&s);
}

static bool opens_with(const char *lines) {
    Text text = {0};
    text_printf(&text,
                "{\"staircase-recording\":2}\n{\"scene\":{\"set\":\"start = 3\",\"unset\":[]},"
                "\"earlier\":{\"set\":\"format = 1\",\"unset\":[]}}\n{\"seconds\":0}\n%s\n",
                lines);
    OpenedRecording opened;
    Error error;
    bool read = recording_parse(&opened, text.bytes, "x.stairrec", NULL, &error);
    if (!read)
        assert_contains(error.message, "the value of “sound” cannot be used");
    shared_release(opened.recording);
    text_clear(&text);
    return read;
}

TEST(a_bad_line_of_sound_is_refused) {
    assert_true(opens_with("{\"sound\":179999,\"opus\":[\"/P/+\"]}"));
    const char *const lines[] = {
        "{\"sound\":\"/etc/passwd\"}",
        "{\"sound\":0,\"opus\":\"voice.wav\"}",
        "{\"sound\":-1,\"opus\":[\"/P/+\"]}",
        "{\"sound\":179999,\"opus\":[\"/P/+\",\"/P/+\"]}",
        "{\"sound\":5,\"opus\":[\"/P/+\"]}\n{\"sound\":5,\"opus\":[\"/P/+\"]}",
        "{\"sound\":0,\"opus\":[\"\"]}",
        "{\"sound\":0,\"opus\":[7]}",
        "{\"sound\":0,\"opus\":[\"/P/\"]}",
        "{\"sound\":0,\"opus\":[\"AAAA\"]}", /* 10 ms long */
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_false(opens_with(lines[i]));
}

TEST(base64_has_the_examples_of_its_standard) {
    const char *const coded[] = {"", "Zg==", "Zm8=", "Zm9v", "Zm9vYg==", "Zm9vYmE=", "Zm9vYmFy"};
    for (size_t length = 0; length < COUNT_OF(coded); length++) {
        Text letters = {0}, bytes = {0};
        base64_encode(&letters, "foobar", length);
        assert_string_equal(text_string(&letters), coded[length]);
        assert_true(base64_decode(&bytes, coded[length]));
        assert_string_equal(text_string(&bytes), phrase("%.*s", (int)length, "foobar").text);
        text_clear(&letters);
        text_clear(&bytes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_keeps_to_our_clock_for_ten_minutes),
        cmocka_unit_test(drift_is_made_up_without_a_gap_or_a_jump),
        cmocka_unit_test(the_microphone_is_open_and_recorded_only_when_asked_for),
        cmocka_unit_test(with_no_microphone_it_says_so_and_records_in_silence),
        cmocka_unit_test(a_microphone_that_is_unplugged_leaves_only_a_gap),
        cmocka_unit_test(a_steps_sound_is_recorded_from_its_click_to_the_next),
        cmocka_unit_test(sound_is_saved_trimmed_and_filmed),
        cmocka_unit_test(sound_is_recovered_after_a_crash),
        cmocka_unit_test(a_bad_line_of_sound_is_refused),
        cmocka_unit_test(base64_has_the_examples_of_its_standard),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
