#include "app/core/examples.h"

#include <assert.h>

#include "render/scene/output.h"
#include "render/views/difference.h"
#include "render/views/options.h"
#include "sim/rules/game_options.h"

static const Example EXAMPLES[] = {
    {&VIEW_PLAY, "staircase", "45 cards end in a staircase"},
    {&VIEW_PLAY,
     "table",
     "Slow moves on a table",
     {{"start", "3, 1, 4, 1, 6"}, {"layout", "table"}, {"speed", "0.5"}}},
    {&VIEW_PLAY, "endless", "8 cards never settle", {{"start", "6, 2"}}},
    {&VIEW_PLAY,
     "chase",
     "A card chases a hole",
     {{"start", "worst"}, {"cards", "15"}, {"layout", "cradle"}, {"focus", "chase"}}},
    {&VIEW_PLAY, "million", "A million cards", {{"start", "random"}, {"cards", "1000000"}}},
    {&VIEW_PLAY, "own", "Type a move of your own", {{"rule", "own"}}},

    {&VIEW_CYCLES, "five", "A cycle of 5 positions", {{"start", "6, 4, 2"}}},
    {&VIEW_CYCLES, "two", "8 cards go to and fro", {{"start", "5, 3"}}},
    {&VIEW_CYCLES, "many", "32 cards have 10 cycles", {{"start", "9, 8, 6, 4, 3, 2"}}},
    {&VIEW_CYCLES,
     "mean",
     "Every cycle has the same mean",
     {{"start", "6, 5, 4, 2, 1"}, {"statistic", "piles"}}},
    {&VIEW_CYCLES, "still", "15 cards always stop", {{"start", "6, 5, 3, 1"}}},
    {&VIEW_CYCLES,
     "carolina",
     "A cycle with no sorting",
     {{"rule", "carolina"}, {"start", "4, 3"}}},

    {&VIEW_GRAPH, "eight", "8 cards have two endings", {{"start", "8"}}},
    {&VIEW_GRAPH, "six", "6 cards have one", {{"start", "2, 2, 1, 1"}}},
    {&VIEW_GRAPH, "gardens", "Where no move leads", {{"start", "7"}, {"gardens", "yes"}}},
    {&VIEW_GRAPH, "all", "All 89,134 starts of 45 cards", {{"start", "15, 15, 15"}}},
    {&VIEW_GRAPH,
     "radial",
     "627 starts round one cycle",
     {{"start", "20"}, {"graph-layout", "radial"}}},
    {&VIEW_GRAPH,
     "near",
     "Walk the game backward",
     {{"start", "9, 6, 5, 4, 3, 1"}, {"graph-layout", "near"}}},

    {&VIEW_DEPTHS, "most", "45 cards need up to 72 moves"},
    {&VIEW_DEPTHS, "worst", "The slowest start of 21 cards", {{"start", "worst"}, {"cards", "21"}}},
    {&VIEW_DEPTHS, "basins", "17 cards: 3 endings, in 3 colours", {{"start", "17"}}},
    {&VIEW_DEPTHS, "necklace", "One basin of 159 cards", {{"start", "(BWW)^6"}}},
    {&VIEW_DEPTHS, "random", "Where a random game lingers", {{"rule", "popov"}, {"start", "10"}}},

    {&VIEW_DICE, "prime", "A prime takes about 2.4 rolls"},
    {&VIEW_DICE, "square", "A square takes about 7", {{"target", "squares"}}},
    {&VIEW_DICE, "faces", "All six faces take 14.7", {{"target", "all-faces"}}},
    {&VIEW_DICE, "spread", "The chances, roll by roll", {{"picture", "spread"}}},

    {&VIEW_TRICKS, "suit", "The last suit is foretold"},
    {&VIEW_TRICKS, "choose", "You choose the pairs", {{"trick", "parity"}, {"pairs", "chosen"}}},
    {&VIEW_TRICKS, "why", "Why it cannot fail", {{"trick", "mod-three"}, {"why", "yes"}}},
    {&VIEW_TRICKS, "riffle", "It survives a riffle shuffle", {{"trick", "gilbreath"}}},
    {&VIEW_TRICKS,
     "guess",
     "Guess 16 riffled cards",
     {{"trick", "guess"}, {"cards", "16"}, {"feedback", "yes"}, {"guesser", "you"}}},
    {&VIEW_TRICKS,
     "longest-run",
     "The longest run misleads",
     {{"trick", "guess"}, {"cards", "10"}, {"riffles", "2"}, {"shown", "5"}}},

    {&VIEW_TABLE, "depths", "Depths up to 40 cards"},
    {&VIEW_TABLE,
     "necklace",
     "A basin grows fivefold",
     {{"start", "BWW"}, {"vary", "repeat=1..6"}, {"guess", "yes"}}},
    {&VIEW_TABLE, "faces", "Rolls to a prime, by faces", {{"vary", "faces=2..20"}}},
    {&VIEW_TABLE,
     "terms",
     "Guess the Catalan numbers",
     {{"terms", "1, 1, 2, 5, 14, 42, 132, 429, 1430"}}},

    {&VIEW_GAMES, "nim", "Beat the computer at Nim"},
    {&VIEW_GAMES, "why", "How to win at CUT", {{"game", "cut"}, {"why", "yes"}}},
    {&VIEW_GAMES,
     "chomp",
     "Chomp has one good bite",
     {{"game", "chomp"}, {"start", "6, 6, 6, 6"}, {"why", "yes"}}},
    {&VIEW_GAMES,
     "watch",
     "Watch perfect play",
     {{"game", "cut"}, {"start", "16"}, {"play-as", "neither"}}},
    {&VIEW_GAMES,
     "period",
     "A period of 24",
     {{"game", "cut"}, {"cuts", "1,4"}, {"pattern", "yes"}}},
    {&VIEW_GAMES, "tile", "A tiled plane", {{"game", "transfer"}, {"pattern", "yes"}}},

    {&VIEW_TEXT,
     "title",
     "A title slide",
     {{"text", "# Bulgarian solitaire\nWhat becomes of $1+2+\\cdots+k$ cards?"}}},
    {&VIEW_TEXT,
     "theorem",
     "A theorem with a formula",
     {{"text", "> **Theorem.** With $n=\\frac{k(k+1)}{2}$ cards, every game reaches "
               "$(k,k-1,\\dots,1)$."}}},
    {&VIEW_TEXT,
     "table",
     "A table",
     {{"text", "| Cards | Positions |\n|---|---|\n| 6 | 11 |\n| 8 | 22 |\n| 10 | 42 |"}}},
};

const Example *example_at(const View *view, size_t index) {
    for (size_t i = 0; i < COUNT_OF(EXAMPLES); i++)
        if (EXAMPLES[i].view == view && index-- == 0)
            return &EXAMPLES[i];
    return NULL;
}

void example_put_settings(const Example *example, Scene *scene) {
    for (size_t i = 0; i < MOST_EXAMPLE_SETTINGS && example->settings[i].option; i++) {
        const Option *option = scene_find_option(example->settings[i].option);
        assert(option);
        settings_put(scene, option, "%s", example->settings[i].value);
    }
}

void example_apply(const Example *example, Scene *scene) {
    static const Option *const pace_and_camera[] = {
        &OPTION_SPEED,  &OPTION_DURATION,  &OPTION_CLOCK, &OPTION_RANGE,
        &OPTION_CAMERA, &OPTION_CAMERA_TO, NULL};
    const Scene nothing = {0};
    const View *view = example->view;
    if (option_rows_find(view->options, &OPTION_RULE) && game_rule(scene)->options)
        settings_take_all(scene, &nothing, game_rule(scene)->options);
    /* A start in another view may need its number of cards. */
    bool keeps_cards = !option_rows_find(view->options, &OPTION_START);
    for (const OptionRow *row = view->options; row->option; row++)
        if (row->option != &OPTION_CARDS || !keeps_cards)
            settings_unset(scene, row->option);
    settings_take_all(scene, &nothing, pace_and_camera);
    example_put_settings(example, scene);
    if (scene_view(scene) != view)
        settings_put(scene, &OPTION_VIEW, "%s", view->name);
}

bool example_is_shown(const Example *example, const Scene *scene) {
    Scene applied = {0};
    settings_copy(&applied, scene);
    example_apply(example, &applied);
    Effect effect;
    bool differs = scenes_differ(&applied, scene, &effect) && effect < EFFECT_GLANCE;
    settings_clear(&applied);
    return !differs;
}
