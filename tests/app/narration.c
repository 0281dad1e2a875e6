/* Sound in the window, through SDL's driver that plays into a file. */
#include "app/sdl/narration.h"

#include <math.h>
#include <unistd.h>

#include "tests/support/app_scratch.h"
#include "tests/support/app_sound.h"
#include "tests/support/check.h"

static void play_out(Narration *narration) {
    for (; narration_is_playing(narration); SDL_Delay(1))
        narration_update(narration);
    assert_true(isinf(narration_timeout(narration)));
}

/* Without the silence, of which a busy machine may put some anywhere. */
static Text heard(void) {
    Text played = {0}, sound = {0};
    read_bytes("played.raw", &played);
    for (size_t i = 0; i < played.length; i++)
        if (played.bytes[i])
            text_append_bytes(&sound, &played.bytes[i], 1);
    text_clear(&played);
    return sound;
}

TEST(a_sound_plays_whole_in_place_of_the_one_before) {
    const size_t samples = (size_t)6 * SOUND_RATE;
    setenv("SDL_AUDIODRIVER", "disk", 1);
    write_tone("first.wav", 1000);
    write_tone("second.wav", samples);
    Narration narration = {0};
    narration_play(&narration, NULL);
    narration_update(&narration);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    narration_play(&narration, "first.wav");
    narration_play(&narration, "second.wav");
    assert_between(narration_timeout(&narration), 0, 1);
    play_out(&narration);
    narration_clear(&narration);
    Text sound = heard(), tone = {0};
    append_tone(&tone, samples);
    assert_int_equal(sound.length, tone.length);
    assert_memory_equal(sound.bytes, tone.bytes, tone.length);
    text_clear(&sound);
    text_clear(&tone);
}

TEST(stopping_empties_the_queue) {
    setenv("SDL_AUDIODRIVER", "disk", 1);
    write_tone("long.wav", (size_t)20 * SOUND_RATE);
    Narration narration = {0};
    narration_play(&narration, "long.wav");
    for (; narration.is_decoding && !SDL_GetQueuedAudioSize(narration.device); SDL_Delay(1))
        narration_update(&narration);
    narration_play(&narration, NULL);
    assert_false(narration_is_playing(&narration));
    narration_clear(&narration);
}

TEST(a_bad_file_is_silent) {
    setenv("SDL_AUDIODRIVER", "disk", 1);
    write_file("words.wav", "no sound");
    Narration narration = {0};
    narration_play(&narration, "missing.wav");
    narration_play(&narration, "words.wav");
    play_out(&narration);
    narration_clear(&narration);
    assert_int_equal(heard().length, 0);
}

TEST(no_device_brings_no_complaint) {
    write_file("no-cards.conf", "");
    setenv("ALSA_CONFIG_PATH", "no-cards.conf", 1);
    setenv("SDL_AUDIODRIVER", "alsa", 1);
    write_tone("good.wav", 1000);
    int kept = dup(STDERR_FILENO);
    FILE *printed = tmpfile();
    require(kept >= 0 && printed);
    Narration narration = {0};
    dup2(fileno(printed), STDERR_FILENO);
    narration_play(&narration, "good.wav");
    dup2(kept, STDERR_FILENO);
    assert_int_equal(lseek(fileno(printed), 0, SEEK_END), 0);
    fclose(printed);
    close(kept);
    assert_false(narration_is_playing(&narration));
    narration_clear(&narration);
}

int main(void) {
    setenv("SDL_DISKAUDIOFILE", "played.raw", 1);
    setenv("SDL_DISKAUDIODELAY", "2", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_plays_whole_in_place_of_the_one_before),
        cmocka_unit_test(stopping_empties_the_queue),
        cmocka_unit_test(a_bad_file_is_silent),
        cmocka_unit_test(no_device_brings_no_complaint),
    };
    int failures = cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
    SDL_Quit();
    return failures;
}
