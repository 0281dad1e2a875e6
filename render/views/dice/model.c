#include "render/views/dice/model.h"

#include <stdio.h>
#include <string.h>

#include "sim/base/memory.h"
#include "sim/dynamics/game.h"

enum { BRIEF_DECIMALS = 8, LEAST_SPAN = 30, MOST_SPAN = 1 << 20, MOST_EXTENT = 1 << 22 };
enum { LEAST_SPREAD_ROLLS = 8, MOST_SPREAD_ROLLS = 120, MOST_SPREAD_WIDTH = 8000 };

/* Work shorter than this is not worth an early model. */
static const double MOMENT = 0.1;

static void destroy_plots(void *object) {
    DicePlots *plots = object;
    for (size_t i = 0; i < MOST_CONTENDERS; i++) {
        distribution_clear(&plots->rolls[i]);
        distribution_clear(&plots->landings[i]);
    }
    free(plots->targets);
    sample_clear(&plots->sample);
    schedule_clear(&plots->schedule);
    spreading_clear(&plots->spreading);
    cutoff_list_clear(&plots->cutoff_list);
    free(plots);
}

static void destroy_model(void *object) {
    DiceModel *model = object;
    shared_release(model->plots);
    for (size_t i = 0; i < model->contenders; i++)
        shared_release(model->answers[i]);
    free(model);
}

static DiceModel *model_new(const DicePlots *plots) {
    DiceModel *model = memory_new(1, sizeof *model);
    shared_init(&model->model, destroy_model);
    model->plots = shared_hold(plots);
    return model;
}

/* Far enough for seven games in eight. A short list is shown whole, which also keeps the line still
 * while the list is edited. */
static uint64_t choose_span(const Walk *walk, const Distribution *rolls,
                            const Distribution *landing, int players) {
    RATIONAL(mean);
    die_mean(&walk->die, mean);
    double span = fmax(LEAST_SPAN, 3 * mpq_get_d(mean));
    Role role = players > 1 ? ROLE_SLOWEST : ROLE_ALONE;
    double never = role_unfinished_nearly(landing->never, role, players);
    int64_t start = (int64_t)walk->start;
    int64_t total = distribution_quantile(landing, never + 0.125, role, players);
    int64_t median = distribution_quantile(landing, never + 0.5, role, players);
    double last = walk->target.kind == TARGET_LIST
                      ? (double)walk->target.members[walk->target.member_count - 1] - (double)start
                      : INFINITY;
    if (last < 12 * span)
        span = fmax(span, last);
    else if (total >= 0)
        span = fmax(span, (double)MIN(total - start, 6 * (median - start)));
    else if (walk->kind == WALK_COLLECTOR)
        span = fmax(span,
                    (double)distribution_quantile(rolls, 0.125, role, players) * mpq_get_d(mean));
    else if (landing->count)
        span = fmax(span, 1.04 * (double)(landing->outcomes[0].value - walk->start));
    return (uint64_t)fmin(10 * ceil(span / 10), MOST_SPAN);
}

/* Clicks on the line add lists to a set. The line keeps the span of the set itself, so that it does
 * not move under the pointer, unless the lists reach further than a click can. */
static bool keep_span(DicePlots *plots, const Walk *walk, int players, const Progress *progress) {
    Text name = {0};
    size_t kept = target_write_head(&name, &walk->target);
    Walk *head =
        kept && kept < walk->target.part_count
            ? walk_new(text_string(&walk->die.name), text_string(&name), walk->start, &(Error){0})
            : NULL;
    text_clear(&name);
    if (!head)
        return true;
    Distribution landing = {0};
    bool going = distribution_of_landing(head, &landing, progress);
    uint64_t span = choose_span(head, plots->rolls, &landing, players), last = 0;
    for (const Target *list = walk->target.parts + kept; kept < walk->target.part_count;
         kept++, list++)
        last = MAX(last, list->members[list->member_count - 1]);
    if (last <= walk->start + 5 * span)
        plots->span = span;
    distribution_clear(&landing);
    walk_free(head);
    return going;
}

/* The camera may zoom out to twice the span, and the line follows a slow game as far as it goes. */
static void mark_targets(DicePlots *plots, const Walk *walk) {
    uint64_t farthest = plots->span;
    for (size_t i = 0; i < plots->schedule.count && turn_is_slow(&plots->schedule.turns[i]); i++)
        farthest = MAX(farthest,
                       (uint64_t)plots->schedule.turns[i].trail.ending.rolled * walk->die.largest);
    plots->extent = (size_t)MIN(3 * farthest, MOST_EXTENT);
    plots->targets = memory_new(plots->extent, sizeof *plots->targets);
    Sieve sieve = {.target = &walk->target};
    for (size_t i = 0; i < plots->extent; i++)
        plots->targets[i] = sieve_has(&sieve, walk->start + i);
    sieve_clear(&sieve);
}

static bool play_games(DicePlots *plots, const Answer *answer, const Build *build) {
    const Walk *walk = answer->walk;
    const Distribution *rolls = &plots->rolls[0];
    /* If many games last beyond the end of the plot, the simulated ones are not cut off there. */
    bool short_of_most = rolls->outcomes[rolls->count - 1].beyond > rolls->never + 0.2;
    Roller roller;
    roller_init(&roller, walk, (uint64_t)settings_whole(build->scene, &OPTION_SEED),
                short_of_most ? 2 * LARGEST_TOTAL : MAX(2 * rolls->count, MOST_ROLLS));
    size_t games = (size_t)settings_whole(build->scene, &OPTION_TRIALS);
    bool simulated = settings_switch(build->scene, &OPTION_SIMULATE);
    bool going =
        !simulated || sample_play(&plots->sample, &roller, games, answer->players, build->progress);
    if (going)
        schedule_make(&plots->schedule, &roller, simulated ? plots->sample.games : 1,
                      answer->players);
    roller_clear(&roller);
    return going;
}

static bool spread_chances(DicePlots *plots, const Walk *walk, const Build *build) {
    const Distribution *rolls = &plots->rolls[0];
    int64_t count = distribution_quantile(rolls, rolls->never + 0.02, ROLE_ALONE, 1);
    count = count > 0 ? CLAMP(count, LEAST_SPREAD_ROLLS, MOST_SPREAD_ROLLS) : MOST_SPREAD_ROLLS;
    if (settings_whole(build->scene, &OPTION_ROLLS))
        count = MIN(settings_whole(build->scene, &OPTION_ROLLS), 4 * MOST_SPREAD_ROLLS);
    plots->span = MIN(plots->span * 3 / 2, MOST_SPREAD_WIDTH / 2);
    return walk->kind == WALK_COLLECTOR ||
           spreading_find(&plots->spreading, walk, (size_t)count, 2 * (size_t)plots->span + 1,
                          build->progress);
}

static bool plots_fill(DicePlots *plots, Answer *const *answers, size_t count, const Build *build) {
    const Answer *own = answers[0];
    plots->picture = settings_choice(build->scene, &OPTION_PICTURE);
    if (plots->picture == PICTURE_DIGITS)
        return true;
    if (plots->picture == PICTURE_BOUNDS)
        return cutoff_list_find(&plots->cutoff_list, &own->tail, build->progress);
    size_t least = (size_t)settings_whole(build->scene, &OPTION_ROLLS);
    for (size_t i = 0; i < count; i++)
        if (!distribution_of_rolls(answers[i]->walk, least, &plots->rolls[i], build->progress) ||
            !distribution_of_landing(answers[i]->walk, &plots->landings[i], build->progress))
            return false;
    bool games = plots->picture == PICTURE_GAMES;
    int players = games ? own->players : 1;
    plots->span = choose_span(own->walk, plots->rolls, plots->landings, players);
    if (!keep_span(plots, own->walk, players, build->progress) ||
        !(games ? play_games(plots, own, build) : spread_chances(plots, own->walk, build)))
        return false;
    mark_targets(plots, own->walk);
    return true;
}

static bool same_text(const Text *a, const Text *b) {
    return strcmp(text_string(a), text_string(b)) == 0;
}

static bool same_game(const Answer *a, const Answer *b) {
    return same_text(&a->walk->die.name, &b->walk->die.name) &&
           same_text(&a->walk->target.name, &b->walk->target.name) &&
           a->walk->start == b->walk->start && a->players == b->players;
}

static const Answer *solved_before(const Build *build, const Answer *answer) {
    const DiceModel *previous = (const DiceModel *)build->previous;
    for (size_t i = 0; previous && previous->pending == 0 && i < previous->contenders; i++) {
        const Answer *old = previous->answers[i];
        if (same_game(old, answer) && old->decimals == answer->decimals &&
            old->moment_decimals == answer->moment_decimals &&
            old->landings.wanted == answer->landings.wanted &&
            old->wants_last_roll == answer->wants_last_roll)
            return old;
    }
    return NULL;
}

static Question brief_question(const Scene *scene, const Rival *rival) {
    Question question = rival_question(rival, question_of(scene));
    question.decimals = question.moment_decimals = BRIEF_DECIMALS;
    return question;
}

/* A rival that equals the scene's own game is left out. That happens just after the game is kept
 * for comparison. */
static bool plan_answers(const Build *build, Answer **answers, size_t *count, Error *error) {
    Question question = question_in_full(build->scene);
    PictureKind picture = settings_choice(build->scene, &OPTION_PICTURE);
    if (picture != PICTURE_GAMES && picture != PICTURE_DIGITS)
        question.landings = 0;
    answers[0] = answer_new(&question, build->progress, error);
    if (!answers[0])
        return false;
    *count = 1;
    if (picture != PICTURE_GAMES)
        return true;
    Comparison comparison;
    bool planned =
        comparison_read(&comparison, settings_text(build->scene, &OPTION_COMPARE), error);
    for (size_t i = 0; planned && i < comparison.count; i++) {
        question = brief_question(build->scene, &comparison.rivals[i]);
        Answer *answer = answer_new(&question, build->progress, error);
        planned = answer;
        if (!answer)
            error->option = &OPTION_COMPARE;
        else if (same_game(answer, answers[0]))
            shared_release(answer);
        else
            answers[(*count)++] = answer;
    }
    comparison_clear(&comparison);
    return planned;
}

/* The plots with a few digits of one player's moments, where those come at once. */
static bool publish_early(const Build *build, const DicePlots *plots, Answer *const *answers,
                          size_t count, double seconds, Error *error) {
    DiceModel *early = model_new(plots);
    early->pending = seconds;
    bool going = true;
    for (size_t i = 0; going && i < count; i++) {
        const Walk *walk = answers[i]->walk;
        Question question =
            brief_question(build->scene, &(Rival){walk->die.name, walk->target.name});
        Answer *brief = answer_new(&question, build->progress, error);
        if (!brief)
            break;
        early->answers[early->contenders++] = brief;
        going = moments_cost(&brief->tail, BRIEF_DECIMALS, BRIEF_DECIMALS) > MOMENT ||
                moments_find(&brief->tail, BRIEF_DECIMALS, BRIEF_DECIMALS, &brief->moments,
                             build->progress);
    }
    going = going && early->contenders == count;
    if (going)
        build->publish(build->context, &early->model);
    shared_release(early);
    return going || error_cancelled(error);
}

static DiceModel *solve(const Build *build, const DicePlots *plots, Answer *const *answers,
                        size_t count, Error *error) {
    double seconds = 0;
    for (size_t i = 0; i < count; i++)
        if (!solved_before(build, answers[i]))
            seconds += answers[i]->seconds + (answers[i]->players > 1 ? 2 * MOMENT : 0);
    if (build->publish && seconds > MOMENT &&
        !publish_early(build, plots, answers, count, seconds, error))
        return NULL;
    DiceModel *model = model_new(plots);
    for (size_t i = 0; i < count; i++) {
        const Answer *old = solved_before(build, answers[i]);
        if (!old && !answer_solve(answers[i], build->progress, error)) {
            shared_release(model);
            return NULL;
        }
        model->answers[model->contenders++] = shared_hold(old ? old : answers[i]);
    }
    return model;
}

Model *dice_build(const Build *build, Error *error) {
    Answer *answers[MOST_CONTENDERS] = {0};
    size_t count = 0;
    DicePlots *plots = memory_new(1, sizeof *plots);
    shared_init(&plots->shared, destroy_plots);
    DiceModel *model = NULL;
    if (plan_answers(build, answers, &count, error) &&
        (plots_fill(plots, answers, count, build) || error_cancelled(error)))
        model = solve(build, plots, answers, count, error);
    for (size_t i = 0; i < count; i++)
        shared_release(answers[i]);
    shared_release(plots);
    return model ? &model->model : NULL;
}

size_t dice_model_bytes(const Model *shared) {
    const DiceModel *model = (const DiceModel *)shared;
    const DicePlots *plots = model->plots;
    size_t columns = plots->sample.rolls[ROLE_SLOWEST] ? 1 + ROLES : 2;
    size_t bytes = columns * plots->sample.games * sizeof(uint32_t) + plots->extent +
                   (plots->spreading.rolls + 1) * plots->spreading.width * sizeof(double);
    for (size_t i = 0; i < model->contenders; i++)
        bytes += (plots->rolls[i].capacity + plots->landings[i].capacity) * sizeof(struct Outcome);
    const Landings *landings = &model->answers[0]->landings;
    for (const Landing *row = landings->rows; row < landings->rows + landings->count; row++)
        bytes += sizeof *row + row->chance.decimal.capacity + row->chance.fraction.capacity;
    return bytes;
}
