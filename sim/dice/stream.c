#include "sim/dice/stream.h"

enum { SUMS = MOST_DIFFERENCES };

static void start(Stream *stream, const Walk *walk, const Kernel *kernel, int terms) {
    *stream = (Stream){.walk = walk, .kernel = kernel, .terms = terms};
    stream->window = integers_new(kernel->span * terms);
    stream->sums = integers_new(SUMS * terms);
    mpz_inits(stream->sum, stream->remainder, NULL);
}

void stream_init(Stream *stream, const Walk *walk, int terms) {
    start(stream, walk, &walk->kernel, terms);
}

void stream_init_lengths(Stream *stream, const Walk *walk) {
    start(stream, walk, &walk->lengths, 1);
}

void stream_clear(Stream *stream) {
    integers_free(stream->window, stream->kernel->span * stream->terms);
    integers_free(stream->sums, SUMS * stream->terms);
    mpz_clears(stream->sum, stream->remainder, NULL);
}

mpz_srcptr stream_past(const Stream *stream, int age) {
    int place = stream->newest - age;
    return &stream->window[(place < 0 ? place + stream->kernel->span : place) * stream->terms];
}

/* The sum of weight × value over the window, for one term of the series. */
static mpz_srcptr weighted_sum(Stream *stream, int term) {
    const Kernel *kernel = stream->kernel;
    mpz_ptr sums = &stream->sums[SUMS * term];
    if (kernel->differences == 0)
        mpz_set_u64(sums, 0);
    for (int i = 0; i < kernel->term_count; i++)
        kernel_add_term(kernel, i, sums, stream_past(stream, kernel->lags[i]) + term);
    for (int i = 1; i < kernel->differences; i++, sums++)
        mpz_add(sums + 1, sums + 1, sums);
    return sums;
}

static void divide(Stream *stream, mpz_ptr quotient, mpz_srcptr sum) {
    mpz_srcptr weight = stream->walk->weight;
    if (mpz_fits_u64(weight)) {
        stream->rounded |= mpz_tdiv_q_u64(quotient, sum, mpz_get_u64(weight)) != 0;
    } else {
        mpz_tdiv_qr(quotient, stream->remainder, sum, weight);
        stream->rounded |= mpz_sgn(stream->remainder) != 0;
    }
}

mpz_ptr stream_next(Stream *stream) {
    if (++stream->newest == stream->kernel->span)
        stream->newest = 0;
    mpz_ptr value = &stream->window[stream->newest * stream->terms];
    mpz_srcptr lower = weighted_sum(stream, 0);
    divide(stream, value, lower);
    for (int term = 1; term < stream->terms; term++) {
        mpz_srcptr sum = weighted_sum(stream, term);
        mpz_add(stream->sum, sum, lower);
        divide(stream, &value[term], stream->sum);
        lower = sum;
    }
    return value;
}

double stream_cost(const Walk *walk, int terms, double bits) {
    double division = 3 * (double)integer_words(walk->weight);
    return terms * (walk->kernel.additions + division) * cost_of_addition(bits);
}

uint64_t stream_batch(const Walk *walk, int terms, double bits) {
    return 1 + (uint64_t)(0.003 / stream_cost(walk, terms, bits));
}

void partial_init(Partial *partial) {
    mpz_init(partial->cutoff);
    binomials_init(&partial->steps);
    interval_init(&partial->landing);
}

void partial_clear(Partial *partial) {
    mpz_clear(partial->cutoff);
    binomials_clear(&partial->steps);
    interval_clear(&partial->landing);
}

void partial_going(const Partial *partial, Interval *going) {
    rational_complement(going->low, partial->steps.terms[0].high);
    rational_complement(going->high, partial->steps.terms[0].low);
    if (mpq_sgn(going->low) < 0)
        mpq_set_u64(going->low, 0, 1);
}
