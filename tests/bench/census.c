/* The two censuses of the classic rule, in processor time a position. */
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#include "app/platform/clock.h"
#include "app/platform/threads.h"
#include "sim/census/census.h"

/* Returns nanoseconds a position. */
static double measure(const char *method, const Rule *rule, uint64_t cards) {
    Progress progress = threads_progress(NULL, NULL);
    double began = clock_seconds();
    clock_t processor = clock();
    Census *census = census_new(rule, &(Params){.cards = cards}, &progress, &(Error){0});
    double each = 1e9 * (double)(clock() - processor) / CLOCKS_PER_SEC / (double)census->positions;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%-8s %9s %12s positions  %6.2f s on %d threads  %6.1f ns each  peak %ld MB\n", method,
           phrase_of(cards, "card").text, phrase_count(census->positions).text,
           clock_seconds() - began, progress.threads, each, usage.ru_maxrss / 1024);
    shared_release(census);
    return each;
}

int main(void) {
    double walking = measure("walking", &RULE_CLASSIC, 100);
    Rule plain = RULE_CLASSIC;
    plain.census = NULL;
    printf("walking is %.0f times as fast a position\n", measure("table", &plain, 65) / walking);
    return 0;
}
