#include "sim/dice/sweep.h"

#include <math.h>

void sweep_init(Sweep *sweep, const Walk *walk, int terms, mpz_srcptr unit) {
    *sweep = (Sweep){.sieve = {.target = &walk->target}};
    stream_init(&sweep->stream, walk, terms);
    mpz_inits(sweep->unit, sweep->landing, sweep->mass, sweep->last_step, NULL);
    for (int j = 0; j < SERIES_TERMS; j++)
        mpz_init(sweep->stopped[j]);
    mpz_set(sweep->unit, unit);
    mpz_set(stream_next(&sweep->stream), unit);
}

void sweep_follow_last_step(Sweep *sweep) {
    sweep->follows_last_step = true;
    stream_init_lengths(&sweep->lengths, sweep->stream.walk);
    mpz_set(stream_next(&sweep->lengths), sweep->unit);
}

void sweep_clear(Sweep *sweep) {
    if (sweep->follows_last_step)
        stream_clear(&sweep->lengths);
    stream_clear(&sweep->stream);
    sieve_clear(&sweep->sieve);
    mpz_clears(sweep->unit, sweep->landing, sweep->mass, sweep->last_step, NULL);
    for (int j = 0; j < SERIES_TERMS; j++)
        mpz_clear(sweep->stopped[j]);
}

void sweep_exact_unit(const Walk *walk, uint64_t reach, mpz_ptr unit) {
    mpz_pow_u64(unit, walk->weight, reach / walk->shortest);
}

double sweep_exact_bits(const Walk *walk, double reach) {
    return reach / walk->shortest * (double)integer_bits(walk->weight);
}

static bool advance(Sweep *sweep, mpz_ptr taken) {
    mpz_ptr value = stream_next(&sweep->stream);
    bool stops = sieve_has(&sweep->sieve, walk_total(sweep->stream.walk, ++sweep->distance));
    if (stops) {
        mpz_set(sweep->mass, value);
        mpz_addmul_u64(sweep->landing, value, sweep->distance);
    }
    for (int j = 0; (stops || taken) && j < sweep->stream.terms; j++) {
        mpz_ptr sum = stops ? sweep->stopped[j] : &taken[j];
        mpz_add(sum, sum, &value[j]);
        mpz_set_u64(&value[j], 0);
    }
    if (sweep->follows_last_step) {
        mpz_ptr arriving = stream_next(&sweep->lengths);
        if (stops)
            mpz_add(sweep->last_step, sweep->last_step, arriving);
        mpz_set(arriving, value);
    }
    return stops;
}

bool sweep_step(Sweep *sweep) {
    return advance(sweep, NULL);
}

void sweep_step_and_take(Sweep *sweep, mpz_ptr taken) {
    advance(sweep, taken);
}

bool sweep_run(Sweep *sweep, uint64_t reach, int64_t depth, const Progress *progress) {
    enum { LONGEST_BATCH = 256 };
    int64_t bits = integer_bits(sweep->unit);
    uint64_t batch = stream_batch(sweep->stream.walk, sweep->stream.terms, (double)bits);
    INTEGER(going);
    for (uint64_t reported = 0; sweep->distance < reach;) {
        for (uint64_t i = MIN(batch, LONGEST_BATCH); i > 0 && sweep->distance < reach; i--)
            sweep_step(sweep);
        mpz_sub(going, sweep->unit, sweep->stopped[0]);
        double done = depth ? (double)(bits - integer_bits(going) - 1) / (double)depth : 0;
        if (done >= 1)
            break;
        if (sweep->distance - reported < batch)
            continue;
        reported = sweep->distance;
        done = fmax(done, (double)sweep->distance / (double)reach);
        if (!progress_report(progress, "Sweeping the totals", done))
            return false;
    }
    return true;
}

/* Nothing is negative, so rounding down gives lower bounds. Each of N distances loses less than a
 * unit in each term, and in at most N further steps that grows by less than (1 + t)^N. */
void sweep_read(const Sweep *sweep, Partial *partial) {
    INTEGER(none);
    INTEGER(lost);
    INTEGER(landing_lost);
    mpz_set_u64(partial->cutoff, sweep->distance);
    mpz_set_u64(lost, sweep->stream.rounded ? sweep->distance : 0);
    mpz_mul_u64(landing_lost, lost, sweep->distance);
    interval_set_fixed(&partial->landing, sweep->landing, none, landing_lost, sweep->unit);
    for (int j = 0; j < sweep->stream.terms; j++) {
        interval_set_fixed(&partial->steps.terms[j], sweep->stopped[j], none, lost, sweep->unit);
        mpz_mul_u64(lost, lost, sweep->distance + 1);
    }
}

/* The N units that were lost may each end with the longest step, and each target rounds once. */
void sweep_read_last_step(const Sweep *sweep, Interval *last_step) {
    INTEGER(none);
    INTEGER(lost);
    if (sweep->stream.rounded || sweep->lengths.rounded)
        mpz_set_u64(lost, sweep->distance * (sweep->stream.walk->longest + 1));
    interval_set_fixed(last_step, sweep->last_step, none, lost, sweep->unit);
}
