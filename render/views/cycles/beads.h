/* The necklace: seat 0 is at the top, and a move carries every bead one seat clockwise. */
#pragma once

#include "render/views/cycles/layout.h"

/* `turn` is in moves, and need not be whole. The beads reach a little past `radius`. */
void beads_draw(const Frame *frame, DrawList *list, const Necklace *necklace, double turn,
                Point centre, double radius);
/* Its runs of beads and of empty seats: ●¹² ○ ● ○⁴. Large cycles differ in little else. */
Phrase beads_phrase(const Necklace *necklace);

/* The game's own necklace, in the middle of the ring. */
void beads_draw_current(const Frame *frame, const CyclesLayout *layout, DrawList *list);
/* Both return whether the gesture was one on the necklace. */
bool beads_react(const Frame *frame, const CyclesLayout *layout, const Gesture *gesture,
                 Reaction *reaction);
bool beads_overlay(const Frame *frame, const CyclesLayout *layout, const Gesture *gesture,
                   DrawList *list);

Tile beads_seat_tile(const Frame *frame, const CyclesLayout *layout, uint32_t seat);
