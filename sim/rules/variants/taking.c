#include "sim/rules/variants/taking.h"

#include "sim/base/memory.h"
#include "sim/rules/explain.h"

enum { TOSSES_AT_ONCE = 64 };

const Option OPTION_P = {
    .name = "p",
    .label = "Probability p",
    .help = "The probability that a card on offer is taken.",
    .kind = VALUE_FRACTION,
    .effect = EFFECT_REBUILD,
    .widget = WIDGET_SLIDER,
    .fallback = "1/2",
    .least = 0,
    .most = 1,
};

const Option OPTION_Q = {
    .name = "q",
    .label = "Proportion q",
    .help = "The proportion of each pile, rounded up, that is on offer.",
    .kind = VALUE_FRACTION,
    .effect = EFFECT_REBUILD,
    .widget = WIDGET_SLIDER,
    .fallback = "3/10",
    .least = 1e-6,
    .most = 1,
};

void taking_set_params(Params *params, TakingParams own) {
    *(TakingParams *)params_new_own(params, sizeof own) = own;
}

uint32_t taking_proportion(const Params *params, uint32_t pile) {
    __extension__ typedef unsigned __int128 Wide;
    Fraction q = taking_params(params)->q;
    return (uint32_t)(((Wide)q.numerator * pile + q.denominator - 1) / q.denominator);
}

static void finish_step(Position *next, uint32_t taken) {
    position_push(next, taken);
    position_sort(next);
}

void taking_step(Offer offer, const Params *params, const Position *position, Position *next) {
    position_copy(next, position);
    uint32_t taken = 0;
    for (size_t i = 0; i < next->count; i++) {
        uint32_t given = offer(params, next->piles[i]);
        next->piles[i] -= given;
        taken += given;
    }
    finish_step(next, taken);
}

void taking_explain(Offer offer, const Params *params, const Position *position, MoveStyle style,
                    Move *move) {
    move_begin(move, position);
    Slot *slots = explain_take(move);
    for (size_t card = 0; card < move->card_count; card++) {
        uint32_t pile = position->piles[slots[card].pile];
        slots[card].carried = explain_nth(style, pile, slots[card].level) < offer(params, pile);
    }
    explain_new_pile(move, position->count, style, FLIGHT_HOP);
}

/* Tosses `count` coins, one a bit, each true with exactly probability p: every coin's uniform
 * number is compared with p a binary digit at a time, until they differ.
 * Saved scenes replay these draws, so their order must never change. */
static uint64_t toss(Random *random, Fraction p, uint32_t count) {
    uint64_t undecided = UINT64_MAX >> (TOSSES_AT_ONCE - count), heads = 0;
    uint64_t rest = p.numerator, whole = p.denominator;
    while (undecided && rest) {
        uint64_t digits = random_bits(random);
        rest *= 2;
        if (rest >= whole) {
            rest -= whole;
            heads |= undecided & ~digits;
            undecided &= digits;
        } else {
            undecided &= ~digits;
        }
    }
    return heads;
}

void taking_random_step(Offer offer, const Turn *turn, const Position *position, Position *next) {
    const Params *params = turn->params;
    Fraction p = taking_params(params)->p;
    Random random = random_start(turn->seed, turn->move);
    position_copy(next, position);
    uint32_t taken = 0;
    for (size_t i = 0; i < next->count; i++) {
        uint32_t offered = offer(params, next->piles[i]), given = 0;
        for (uint32_t nth = 0; nth < offered; nth += TOSSES_AT_ONCE)
            given += __builtin_popcountll(toss(&random, p, MIN(offered - nth, TOSSES_AT_ONCE)));
        next->piles[i] -= given;
        taken += given;
    }
    finish_step(next, taken);
}

void taking_random_explain(Offer offer, const Turn *turn, const Position *position, MoveStyle style,
                           Move *move) {
    const Params *params = turn->params;
    Fraction p = taking_params(params)->p;
    Random random = random_start(turn->seed, turn->move);
    move_begin(move, position);
    Slot *slots = move_add_phase(move, (Phase){"pick", 1.2, FLIGHT_TAKE});
    for (size_t i = 0; i < position->count; i++) {
        uint32_t pile = position->piles[i], offered = offer(params, pile);
        uint64_t heads = 0;
        for (uint32_t nth = 0; nth < offered; nth++, heads >>= 1) {
            if (nth % TOSSES_AT_ONCE == 0)
                heads = toss(&random, p, MIN(offered - nth, TOSSES_AT_ONCE));
            Slot *slot = &slots[explain_nth(style, pile, nth)];
            slot->carried = heads & 1;
            slot->marked = !slot->carried;
        }
        slots += pile;
    }
    explain_new_pile(move, position->count, style, FLIGHT_HOP);
}

typedef struct {
    Offer offer;
    const Params *params;
    const Position *position;
    VisitOutcome visit;
    void *context;
    uint32_t *given; /* by each pile */
    Position next;
} Outcomes;

static void multiply_by_power(mpz_t product, uint64_t base, uint64_t exponent) {
    mpz_t power;
    mpz_init(power);
    integer_set_power(power, base, exponent);
    mpz_mul(product, product, power);
    mpz_clear(power);
}

/* `ways` is how many results of the coin tosses lead to the counts in `outcomes->given`. */
static bool visit_outcome(Outcomes *outcomes, const mpz_t ways) {
    Fraction p = taking_params(outcomes->params)->p;
    uint32_t offered = 0, taken = 0;
    position_copy(&outcomes->next, outcomes->position);
    for (size_t i = 0; i < outcomes->next.count; i++) {
        offered += outcomes->offer(outcomes->params, outcomes->next.piles[i]);
        taken += outcomes->given[i];
        outcomes->next.piles[i] -= outcomes->given[i];
    }
    finish_step(&outcomes->next, taken);

    mpq_t probability;
    mpq_init(probability);
    mpq_set_z(probability, ways);
    multiply_by_power(mpq_numref(probability), p.numerator, taken);
    multiply_by_power(mpq_numref(probability), p.denominator - p.numerator, offered - taken);
    multiply_by_power(mpq_denref(probability), p.denominator, offered);
    mpq_canonicalize(probability);
    bool going = mpq_sgn(probability) == 0 ||
                 outcomes->visit(outcomes->context, &outcomes->next, probability);
    mpq_clear(probability);
    return going;
}

/* Equal piles are interchangeable, so the counts that they give are listed in falling order only,
 * and `ways` gathers the multinomial coefficient. The last `equal` piles had one height, and the
 * last `alike` of those gave the same. */
static bool choose_given(Outcomes *outcomes, size_t pile, const mpz_t ways, uint64_t equal,
                         uint64_t alike) {
    const Position *position = outcomes->position;
    if (pile == position->count)
        return visit_outcome(outcomes, ways);
    bool repeats = pile > 0 && position->piles[pile] == position->piles[pile - 1];
    uint32_t offered = outcomes->offer(outcomes->params, position->piles[pile]);
    uint32_t most = repeats ? outcomes->given[pile - 1] : offered;
    equal = repeats ? equal + 1 : 1;

    mpz_t more;
    mpz_init(more);
    bool going = true;
    for (uint32_t given = 0; going && given <= most; given++) {
        uint64_t run = repeats && given == most ? alike + 1 : 1;
        outcomes->given[pile] = given;
        integer_set_binomial(more, offered, given);
        mpz_mul(more, more, ways);
        mpz_mul_u64(more, more, equal);
        mpz_divexact_u64(more, more, run);
        going = choose_given(outcomes, pile + 1, more, equal, run);
    }
    mpz_clear(more);
    return going;
}

bool taking_outcomes(Offer offer, const Params *params, const Position *position,
                     VisitOutcome visit, void *context) {
    Outcomes outcomes = {offer, params, position, visit, context};
    outcomes.given = memory_new(position->count, sizeof *outcomes.given);
    mpz_t one;
    mpz_init_set_u64(one, 1);
    bool going = choose_given(&outcomes, 0, one, 0, 0);
    mpz_clear(one);
    free(outcomes.given);
    position_clear(&outcomes.next);
    return going;
}
