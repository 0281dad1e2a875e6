/* Statistics, search and the single basin in the Cycles view. */
#include "render/views/cycles/model.h"
#include "render/views/query_scene.h"
#include "tests/support/check.h"
#include "tests/support/render_layout.h"
#include "tests/support/render_stage.h"
#include "tests/support/sim_positions.h"

static const CyclesModel *model_of(const Rig *rig) {
    return cycles_model(&rig->frame);
}

static void assert_start(const Rig *rig, const char *piles) {
    assert_position(&model_of(rig)->trace->game->start, piles);
}

static void assert_cycles_say(const char *settings, const char *first, const char *second) {
    Rig rig;
    rig_open(&rig, phrase("view=cycles; %s", settings).text);
    if (!list_says(&rig.list, first) || !list_says(&rig.list, second))
        fail_msg("%s does not say \"%s\" and \"%s\"", settings, first, second);
    rig_close(&rig);
}

TEST(values_are_written_for_people) {
    assert_string_equal(value_phrase((ScriptNumber){-1275, -1275, 1}).text, "−1,275");
    assert_string_equal(value_phrase((ScriptNumber){-5.5, -11, 2}).text, "−11/2");
    assert_string_equal(value_phrase((ScriptNumber){M_SQRT2}).text, "≈ 1.4142");
    assert_string_equal(value_phrase((ScriptNumber){-2.5e-12}).text, "≈ −2.5 × 10⁻¹²");
    assert_string_equal(value_phrase((ScriptNumber){1, 999999999, 1000000000}).text, "≈ 1");
}

TEST(each_position_has_its_value_and_each_cycle_its_mean) {
    Rig rig;
    rig_open(&rig, "view=cycles; start=6,5,4,2,1; statistic=piles");
    assert_true(list_says(&rig.list, "“piles” is homomesic, with mean 11/2"));
    assert_int_equal(rig_count_texts(&rig, "5"), 3);
    assert_int_equal(rig_count_texts(&rig, "6"), 3);
    assert_int_equal(rig_count_texts(&rig, "11/2"), 1);
    assert_int_equal(rig_count_texts(&rig, "Mean 11/2"), 4);
    assert_string_equal(VIEW_CYCLES.live_value(&rig.frame, LIVE_MEAN).text, "11/2");
    assert_string_equal(VIEW_CYCLES.live_value(&rig.frame, LIVE_STATISTIC).text, "5");
    rig_click(&rig, rig_find(&rig, CYCLES_MEAN, 0));
    assert_string_equal(text_string(&rig.reaction.copy), "11/2");
    rig_close(&rig);
}

TEST(the_verdict_claims_no_more_than_was_checked) {
    assert_cycles_say("cards=15; statistic=piles", "trivially homomesic", "only one cycle");
    assert_cycles_say("cards=18; statistic=math.sqrt(piles)", "mean ≈ 2.3428", "to within 10⁻⁹");
    assert_cycles_say("cards=8; statistic=math.pi + distinct / 1e7", "not homomesic",
                      "later digits");
    assert_cycles_say("start=(BWW)^6; statistic=piles", "is homomesic", "all 1,038 cycles");
    assert_cycles_say("rule=dual; cards=300; statistic=piles", "on this cycle", "not decided");
}

TEST(two_cycles_that_differ_are_a_click_away) {
    Rig rig;
    rig_open(&rig, "view=cycles; start=6,5,3,2,2; statistic=distinct; cycle-order=period");
    assert_true(list_says(&rig.list, "“distinct” is not homomesic"));
    assert_true(list_says(&rig.list, "3 on one cycle of 18 cards, and 14/3 on another"));
    rig_click(&rig, rig_find(&rig, CYCLES_DIFFERING, 0));
    assert_start(&rig, "6,4,4,2,2");
    assert_string_equal(value_phrase(cycles_row(&rig.frame, 0).mean->number).text, "3");
    rig_command(&rig, "differing-cycle");
    assert_start(&rig, "6,5,4,2,1");
    rig_close(&rig);
}

TEST(matches_are_counted_and_stepped_through_with_one_search) {
    Rig rig;
    rig_open(&rig, "view=cycles; start=4,4; where=distinct = piles");
    assert_true(list_says(&rig.list, "6 of 22 positions match"));
    const Search *search = shared_hold(model_of(&rig)->search);
    rig_command(&rig, "next-match");
    assert_start(&rig, "8");
    rig_click(&rig, rig_find(&rig, CYCLES_MATCHES, 0));
    assert_start(&rig, "7,1");
    assert_string_equal(rig.reaction.notice.text, "Match 2 of 6");
    rig_command(&rig, "previous-match");
    rig_command(&rig, "previous-match");
    assert_start(&rig, "4,3,1");
    assert_int_equal(cycles_row(&rig.frame, 0).matches, 1);
    assert_ptr_equal(model_of(&rig)->search, search);
    rig_hover(&rig, rig_find(&rig, CYCLES_POSITION, 0));
    assert_true(list_says(&rig.list, "It is a match"));
    shared_release(search);
    rig_close(&rig);
    assert_cycles_say("start=(BWW)^6; where=piles = 18", "1 of 3 positions matches",
                      "on this cycle");
}

TEST(a_script_that_fails_only_on_the_tail_says_why_there) {
    Rig rig;
    rig_open(&rig, "view=cycles; start=3,3; statistic=1 // ones");
    assert_int_equal(rig_count_texts(&rig, "?"), 2);
    rig_hover(&rig, rig_find(&rig, CYCLES_POSITION, 0));
    assert_true(list_says(&rig.list, "The statistic fails at (3, 3)"));
    rig_close(&rig);
    assert_blames(refusal_of("view=cycles; cards=8; statistic=1 // ones"), "statistic");
}

TEST(hidden_answers_hide_the_means_and_the_count) {
    Rig rig;
    rig_open(&rig, "view=cycles; start=4,3,1; statistic=distinct; where=ones = 1; hide=answers");
    assert_int_equal(rig_count_texts(&rig, "3"), 1);
    assert_false(list_says(&rig.list, "homomesic") || list_says(&rig.list, "11/4") ||
                 list_says(&rig.list, "match"));
    rig_close(&rig);
}

/* (BWW)^k has a basin of 5^k (Pham, arXiv:2208.14496). */
TEST(beyond_the_census_the_basin_of_the_start_is_counted) {
    assert_cycles_say("start=(BWW)^6", "has 15,625 starts", "");
    assert_cycles_say("start=(BWW)^6; statistic=piles", "basin: 15,625", "");
    assert_cycles_say("start=(BWW)^6; basin-limit=1000", "has at least ", "");
}

typedef struct {
    size_t count;
    HomomesyVerdict verdict; /* of the first */
    bool has_basin;
} EarlyModels;

static void note_early_model(void *context, const Model *shared) {
    EarlyModels *early = context;
    const CyclesModel *model = (const CyclesModel *)shared;
    if (early->count++ == 0)
        early->verdict = cycles_homomesy(model).verdict;
    early->has_basin |= model->basin || model->census;
}

static bool goes_on_until_published(void *context, const char *activity, double fraction) {
    (void)activity, (void)fraction;
    return ((const EarlyModels *)context)->count == 0;
}

static EarlyModels first_picture_of(const char *settings) {
    EarlyModels early = {0};
    Scene scene = scene_of(settings);
    Progress progress = {goes_on_until_published, &early};
    Build build = {&scene, &progress, .publish = note_early_model, .context = &early};
    shared_release(VIEW_CYCLES.build(&build, &(Error){0}));
    settings_clear(&scene);
    assert_true(early.count > 0 && !early.has_basin);
    return early;
}

TEST(the_first_picture_waits_for_no_basin) {
    assert_int_equal(first_picture_of("cards=127; statistic=distinct").verdict, VERDICT_FAILS);
    assert_int_equal(first_picture_of("start=(BWW)^6").count, 1);
}

TEST(values_and_verdicts_are_laid_out_without_a_fault) {
    static const char *const SCENES[] = {
        "cards=3; statistic=energy; where=true",
        "cards=18; statistic=distinct; where=durfee = 3 and rank < 0; brandt=yes",
        "cards=50; statistic=math.log(energy) * distinct - 1000000 * piles / 7; necklace=no",
        "rule=carolina; cards=12; statistic=depth + distinct; pile-sizes=no",
        "rule=austrian; cards=9; statistic=piles; where=odd > 1; text=Some words",
    };
    Text faults = {0};
    for (size_t i = 0; i < COUNT_OF(SCENES); i++) {
        Rig rig;
        rig_open(&rig, phrase("view=cycles; %s", SCENES[i]).text);
        layout_find_faults(rig.kit, &rig.built, 0, SCENES[i], &faults);
        layout_find_faults(rig.kit, &rig.built, 500, SCENES[i], &faults);
        rig_close(&rig);
    }
    assert_string_equal(text_string(&faults), "");
    text_clear(&faults);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_written_for_people),
        cmocka_unit_test(each_position_has_its_value_and_each_cycle_its_mean),
        cmocka_unit_test(the_verdict_claims_no_more_than_was_checked),
        cmocka_unit_test(two_cycles_that_differ_are_a_click_away),
        cmocka_unit_test(matches_are_counted_and_stepped_through_with_one_search),
        cmocka_unit_test(a_script_that_fails_only_on_the_tail_says_why_there),
        cmocka_unit_test(hidden_answers_hide_the_means_and_the_count),
        cmocka_unit_test(beyond_the_census_the_basin_of_the_start_is_counted),
        cmocka_unit_test(the_first_picture_waits_for_no_basin),
        cmocka_unit_test(values_and_verdicts_are_laid_out_without_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
