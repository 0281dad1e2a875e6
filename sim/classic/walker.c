#include "sim/classic/walker.h"

#include <string.h>

#include "sim/base/macros.h"
#include "sim/base/memory.h"

/* A depth-first walk stalls on every branch that the processor cannot predict. This one takes a
 * batch of steps that do not depend on each other, and does each without a conditional jump. */
enum { BATCH = 128 };

/* A position whose boundary fits in 64 bits, as most do, with its next predecessor to visit. */
typedef struct Branch {
    uint64_t bits;
    uint16_t piles;
    uint16_t bit, size; /* of the pile to take as the new one; the highest bit of that size */
    uint16_t depth;     /* of the predecessor */
} Branch;

/* Any other position: counted, but with none of its predecessors visited. */
typedef struct WideNode {
    Boundary boundary;
    uint32_t depth;
} WideNode;

static void consider_deepest(DepthCounts *counted, Boundary boundary, uint32_t depth) {
    if (!counted->deepest.piles || depth > counted->max_depth ||
        (depth == counted->max_depth && boundary_compare(boundary, counted->deepest) > 0)) {
        counted->max_depth = depth;
        counted->deepest = boundary;
    }
}

void depth_counts_add(DepthCounts *counted, const DepthCounts *more) {
    for (size_t depth = 0; depth <= more->max_depth; depth++) {
        counted->counts[depth] += more->counts[depth];
        counted->gardens[depth] += more->gardens[depth];
    }
    if (more->deepest.piles)
        consider_deepest(counted, more->deepest, more->max_depth);
}

void walker_clear(Walker *walker) {
    free(walker->branches);
    free(walker->wide);
    *walker = (Walker){0};
}

/* Counts a position, and makes its predecessors pending. */
static void visit(Walker *walker, Boundary boundary, uint32_t depth) {
    walker->counted.counts[depth]++;
    if (boundary_is_garden(boundary)) {
        walker->counted.gardens[depth]++;
        consider_deepest(&walker->counted, boundary, depth);
    } else if (boundary.bits >> 64) {
        APPEND(walker->wide, walker->wide_count, walker->wide_capacity) =
            (WideNode){boundary, depth};
    } else {
        APPEND(walker->branches, walker->branch_count, walker->branch_capacity) =
            (Branch){(uint64_t)boundary.bits, boundary.piles, bits_highest(boundary.bits),
                     boundary_tallest(boundary), depth + 1};
    }
}

/* Returns how many it visited. */
static uint64_t visit_predecessors(Walker *walker, Boundary boundary, uint32_t depth, Bits except) {
    uint64_t visited = 0;
    Boundary before;
    for (Predecessors each = predecessors_of(boundary); predecessors_next(&each, &before);) {
        if (before.bits != except) {
            visit(walker, before, depth + 1);
            visited++;
        }
    }
    return visited;
}

void walker_begin(Walker *walker, Boundary start) {
    Boundary position = start;
    do {
        Boundary next = boundary_step(position);
        walker->counted.counts[0]++;
        consider_deepest(&walker->counted, next, 0);
        visit_predecessors(walker, next, 0, position.bits);
        position = next;
    } while (position.bits != start.bits);
}

size_t walker_pending(const Walker *walker) {
    return walker->branch_count + walker->wide_count;
}

void walker_share(Walker *walker, Walker *idle) {
    size_t kept = 0;
    for (size_t i = 0; i < walker->branch_count; i++) {
        if (i % 2)
            APPEND(idle->branches, idle->branch_count, idle->branch_capacity) = walker->branches[i];
        else
            walker->branches[kept++] = walker->branches[i];
    }
    walker->branch_count = kept;
}

#define ALWAYS_INLINE static inline __attribute__((always_inline))

ALWAYS_INLINE uint32_t highest(uint64_t bits) {
    return 63 ^ (uint32_t)__builtin_clzll(bits);
}

/* predecessors_next and visit in 64 bits. Each Branch yields at most two more: one for its own next
 * predecessor, and one for the first predecessor of the position just made. Both are always
 * written, and the top of the stack moves past only those that exist. Returns the new top of the
 * stack. */
ALWAYS_INLINE Branch *follow(const Branch *branch, DepthCounts *counted, Branch *top,
                             WideNode **wide) {
    uint64_t bits = branch->bits;
    uint32_t piles = branch->piles, size = branch->size, depth = branch->depth;
    uint64_t lower = ((uint64_t)1 << branch->bit) - 1, smaller = bits & lower;
    uint64_t others = (bits >> 1 & ~lower) | smaller;
    uint32_t ones = size + 1 - piles;

    /* With no smaller pile this finds bit 0, a pile of no cards. */
    uint32_t next_bit = highest((smaller & ~(bits >> 1)) | 1);
    uint32_t next_size = next_bit - __builtin_popcountll(bits & (((uint64_t)1 << next_bit) - 1));
    *top = *branch;
    top->bit = next_bit;
    top->size = next_size;
    top += next_size >= MAX(piles - 1, 1);

    uint32_t top_bit = highest(others | 1) + ones + (others != 0);
    if (__builtin_expect(top_bit > 63, 0)) {
        *(*wide)++ = (WideNode){{((((Bits)others + 1) << ones) - 1) << 1, size}, depth};
        return top;
    }
    uint64_t before = (((others + 1) << ones) - 1) << 1;
    uint32_t tallest = top_bit + 1 - size;
    bool is_garden = tallest + 1 < size;
    counted->counts[depth]++;
    counted->gardens[depth] += is_garden;
    if (__builtin_expect(depth >= counted->max_depth, 0))
        consider_deepest(counted, (Boundary){before, size}, depth);
    *top = (Branch){before, size, top_bit, tallest, depth + 1};
    return top + !is_garden;
}

ALWAYS_INLINE void run(Walker *walker, uint64_t budget) {
    Branch batch[BATCH];
    WideNode overflow[BATCH];
    for (uint64_t visited = 0; visited < budget && walker_pending(walker) > 0;) {
        size_t count = MIN(walker->branch_count, BATCH);
        RESERVE(walker->branches, walker->branch_capacity, walker->branch_count + BATCH);
        Branch *top = walker->branches + walker->branch_count - count;
        memcpy(batch, top, count * sizeof *top);
        WideNode *wide = overflow;
        for (size_t i = 0; i < count; i++)
            top = follow(&batch[i], &walker->counted, top, &wide);
        walker->branch_count = (size_t)(top - walker->branches);
        visited += count;

        for (const WideNode *node = overflow; node < wide; node++)
            visit(walker, node->boundary, node->depth);
        while (walker->wide_count > 0) {
            WideNode node = walker->wide[--walker->wide_count];
            visited += visit_predecessors(walker, node.boundary, node.depth, 0);
        }
    }
}

#ifdef __x86_64__
__attribute__((target("popcnt,lzcnt,bmi,bmi2"))) static void run_with_bmi(Walker *walker,
                                                                          uint64_t budget) {
    run(walker, budget);
}
#endif

void walker_run(Walker *walker, uint64_t budget) {
#ifdef __x86_64__
    /* Every processor with BMI2 has the other three. */
    if (__builtin_cpu_supports("bmi2")) {
        run_with_bmi(walker, budget);
        return;
    }
#endif
    run(walker, budget);
}
