#include "sim/classic/predecessors.h"

/* Any pile with at least as many cards as there are other piles may have been the new one. */
bool classic_predecessors(const Params *params, const Position *position, Visit visit,
                          void *context) {
    (void)params;
    const uint32_t *piles = position->piles;
    Position before = {0};
    bool going = true;
    for (size_t made = 0; going && made < position->count; made++) {
        if (piles[made] + 1 < position->count)
            break;
        if (made > 0 && piles[made] == piles[made - 1])
            continue;
        before.count = 0;
        for (size_t i = 0; i < position->count; i++)
            if (i != made)
                position_push(&before, piles[i] + 1);
        while (before.count < piles[made])
            position_push(&before, 1);
        going = visit(context, &before);
    }
    position_clear(&before);
    return going;
}

void classic_explain_garden(const Position *position, Text *why) {
    text_printf(why,
                "One of its %s would have been made by the last move, and would hold a card "
                "from each of the other %s. But the tallest has only %s.",
                phrase_of(position->count, "pile").text, phrase_count(position->count - 1).text,
                phrase_of(position->piles[0], "card").text);
}
