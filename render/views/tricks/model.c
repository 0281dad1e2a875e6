#include "render/views/tricks/model.h"

#include "render/parts/showing.h"
#include "sim/base/memory.h"
#include "sim/tricks/handling.h"

enum { RANKS = 13, CARDS_A_BEAT = 3, MOST_BEATS = 8 };

static int beats_to_move(int cards) {
    return CLAMP((cards + CARDS_A_BEAT - 1) / CARDS_A_BEAT, 1, MOST_BEATS);
}

static int beats_of(const Act *act) {
    int cards = act->after.packets[act->packet].count;
    switch (act->kind) {
    case ACT_START:
        return 0;
    case ACT_SEAL:
    case ACT_KEEP:
        return 1;
    case ACT_DEAL:
    case ACT_REMOVE:
        return beats_to_move(act->count);
    case ACT_TURN:
        return beats_to_move(cards / 2);
    case ACT_RIFFLE:
    case ACT_SHUFFLE:
        return 1 + beats_to_move(cards);
    default:
        return 2;
    }
}

/* A face of the card's kind. None comes twice until all of that kind have. */
static void choose_face(TrickModel *model, PacketCard card, bool used[SUIT_COUNT * RANKS]) {
    const Performance *performance = &model->performance;
    const Deck *deck = &performance->deck;
    if (!deck->kinds) {
        model->faces[card.id] = card_emblem(deck, card.value);
        return;
    }
    unsigned suits = deck->kinds[card.value].suits;
    Random random = random_start(performance->seed + card.id, STREAM_FACES);
    int face, left = 0;
    for (face = 0; face < SUIT_COUNT * RANKS; face++)
        left += (suits >> face / RANKS & 1) && !used[face];
    for (face = 0; !left && face < SUIT_COUNT * RANKS; face++)
        used[face] &= !(suits >> face / RANKS & 1);
    do
        face = (int)random_below(&random, SUIT_COUNT * RANKS);
    while (used[face] || !(suits >> face / RANKS & 1));
    used[face] = true;
    model->faces[card.id] = (CardFace){FRONT_PLAYING, face % RANKS + 1, face / RANKS};
}

static void destroy(void *object) {
    TrickModel *model = object;
    performance_clear(&model->performance);
    free(model->ends);
    free(model);
}

Model *trick_model_build(const Build *build, Error *error) {
    TrickModel *model = memory_new(1, sizeof *model);
    shared_init(&model->shared, destroy);
    const Performance *performance = &model->performance;
    if (!performance_init(&model->performance, build->scene, error)) {
        shared_release(model);
        return NULL;
    }
    bool used[SUIT_COUNT * RANKS] = {0};
    const Packet *start = performance->acts->after.packets;
    for (int i = 0; i < start->count; i++)
        choose_face(model, start->cards[i], used);
    model->ends = memory_new(performance->count, sizeof *model->ends);
    for (size_t i = 1; i < performance->count; i++) {
        const Act *act = &performance->acts[i];
        model->ends[i] = model->ends[i - 1] + beats_of(act);
        if (act->kind == ACT_PAIR)
            choose_face(model, act->replacement, used);
    }
    return &model->shared;
}

const TrickModel *trick_model(const Frame *frame) {
    return (const TrickModel *)frame->model;
}

Cue cue_at(const TrickModel *model, double time) {
    const Performance *performance = &model->performance;
    size_t index = 0;
    while (index + 1 < performance->count && model->ends[index] < time)
        index++;
    Cue cue = {index, &performance->acts[index], .part = 1};
    if (index > 0) {
        double elapsed = fmin(time, model->ends[index]) - model->ends[index - 1];
        cue.beats = beats_of(cue.act);
        cue.beat = (int)ceil(elapsed);
        cue.part = elapsed - (cue.beat - 1);
    }
    return cue;
}

Cue cue_of(const Frame *frame) {
    Cue cue = cue_at(trick_model(frame), frame->time);
    if (frame->pace > FASTEST_PHASED_PACE) {
        cue.beat = cue.beats;
        cue.part = 1;
    }
    return cue;
}

bool cue_ends_act(Cue cue) {
    return cue.beat == cue.beats && cue.part >= 1;
}

const Act *cue_settled(Cue cue) {
    return cue.act - !cue_ends_act(cue);
}

bool trick_keeps_secret(const Frame *frame) {
    return frame_hides_answers(frame) && cue_settled(cue_of(frame))->kind != ACT_OPEN;
}

double cue_since(const TrickModel *model, Cue cue, const Act *act) {
    double time = model->ends[cue.index] - (cue.beats - cue.beat) - (1 - cue.part);
    return time - model->ends[act - model->performance.acts - 1];
}

size_t trick_model_bytes(const Model *shared) {
    const TrickModel *model = (const TrickModel *)shared;
    return sizeof *model + model->performance.count * sizeof(Act);
}
