/* The cache of encoded segments, and the cutting of a clip into them. */
#include "app/io/film/cache.h"
#include "app/io/film/segments.h"
#include "app/platform/clock.h"
#include "tests/support/app_scratch.h"
#include "tests/support/check.h"
#include "tests/support/render_stage.h"

enum { ENTRY_BYTES = 40000, ROOM_FOR = 10 };

static Text key_of(int number) {
    Text key = {0};
    text_printf(&key, "entry %d", number);
    return key;
}

static void put(FilmCache *cache, int number, int length) {
    Text key = key_of(number), bytes = {0};
    text_printf(&bytes, "%0*d", length, number);
    film_cache_put(cache, &key, &bytes);
    text_clear(&key);
    text_clear(&bytes);
}

static bool holds(FilmCache *cache, int number) {
    Text key = key_of(number), bytes = {0};
    bool found = film_cache_get(cache, &key, &bytes);
    if (found)
        assert_int_equal(strtoll(bytes.bytes, NULL, 10), number);
    text_clear(&key);
    text_clear(&bytes);
    return found;
}

static FilmCache small_cache(const char *encoders) {
    FilmCache cache;
    film_cache_open(&cache, encoders);
    cache.limit = (int64_t)ROOM_FOR * (ENTRY_BYTES + 1000);
    return cache;
}

TEST(the_cache_keeps_to_its_limit_and_drops_what_was_used_longest_ago) {
    /* Some file systems keep times only so finely. */
    const double tick = 0.02;
    FilmCache cache = small_cache("one ffmpeg");
    for (int i = 0; i < 2 * ROOM_FOR; i++) {
        put(&cache, i, ENTRY_BYTES);
        clock_sleep(tick);
        assert_true(holds(&cache, 0));
        assert_true(count_files(cache.folder.bytes, "") <= ROOM_FOR + 1);
    }
    put(&cache, -1, 2 * ENTRY_BYTES);
    film_cache_close(&cache);
    cache = small_cache("one ffmpeg");
    for (int i = -1; i < 2 * ROOM_FOR; i++)
        assert_int_equal(holds(&cache, i), i == 0 || i > ROOM_FOR);
    film_cache_close(&cache);
    cache = small_cache("another ffmpeg");
    assert_false(holds(&cache, 0));
    film_cache_close(&cache);
}

TEST(segments_cover_a_clip_and_repeat_only_its_rests) {
    const struct {
        const char *scene;
        double rate;
        size_t segments, encoded;
    } cases[] = {
        {"start=5,3; range=0..2; hold=1", 60, 1, 241},
        {"start=5,3; range=0..0; hold=30", 60, 2, 1 + 120},
        {"start=5,3; range=0..2; hold=10", 60, 4, 1 + 60 + 120 + 60},
        {"start=5,3; range=0..2; hold=11", 1, 3, 4 + 1 + 4},
        {"start=5,3; range=0..2; hold=9; size=320x180", 60, 1, 1201},
        {"start=4,2,2; range=0..100; hold=0", 30, 4, 3001},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rig rig;
        rig_open(&rig, cases[i].scene);
        Clip clip = {rig.built};
        require(frame_schedule_plan(&clip.schedule, rig.kit, &rig.built, (StepContext){0},
                                    cases[i].rate, &(Error){0}));
        FilmSegments segments = {0};
        film_segments_cut(&segments, &clip, scene_size(&rig.built.scene));
        size_t shown = 0, encoded = 0;
        for (size_t s = 0; s < segments.count; s++) {
            FrameRange frames = segments.items[s].frames;
            assert_int_equal(frames.from, shown);
            encoded += frames.to - frames.from;
            for (size_t time = 0; time < segments.items[s].times; time++)
                for (size_t frame = frames.from; frame < frames.to; frame++)
                    assert_near(clip_frame_key(&clip, shown++).time,
                                clip_frame_key(&clip, frame).time, 0);
        }
        assert_int_equal(shown, clip_frames(&clip));
        assert_int_equal(segments.count, cases[i].segments);
        assert_int_equal(encoded, cases[i].encoded);
        film_segments_clear(&segments);
        rig_close(&rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cache_keeps_to_its_limit_and_drops_what_was_used_longest_ago),
        cmocka_unit_test(segments_cover_a_clip_and_repeat_only_its_rests),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
