#include "render/parts/footprint.h"

#include "render/marks/mark.h"
#include "sim/base/memory.h"

void footprint_add(Footprint *footprint, Tile tile) {
    if (tile.width > 0 && tile.height > 0)
        APPEND(footprint->tiles, footprint->count, footprint->capacity) = tile;
}

void footprint_add_box(Footprint *footprint, Box box) {
    footprint_add(footprint, tile_of(box, 0));
}

void footprint_add_disc(Footprint *footprint, Point centre, double radius) {
    footprint_add(footprint, (Tile){centre, 2 * radius, 2 * radius, radius});
}

Tile tile_mix(Tile from, Tile to, double amount) {
    return (Tile){point_mix(from.centre, to.centre, amount), mix(from.width, to.width, amount),
                  mix(from.height, to.height, amount), mix(from.radius, to.radius, amount),
                  from.angle + amount * remainder(to.angle - from.angle, M_PI)};
}

bool tile_is_near(Tile tile, Point point, double slack) {
    Point local = point_rotate(point_subtract(point, tile.centre), -tile.angle);
    return fabs(local.x) <= tile.width / 2 + slack && fabs(local.y) <= tile.height / 2 + slack;
}

static bool is_in(const FootprintMember *member, bool after) {
    return after ? member->after : member->before;
}

/* The first member from `index` on that is in the set only after the change, or only before. */
static size_t next_only(const FootprintMember *members, size_t count, size_t index, bool after) {
    while (index < count && (!is_in(&members[index], after) || is_in(&members[index], !after)))
        index++;
    return index;
}

/* The members from `first` on that are only on one side of the change shrink by `amount`, each into
 * the last member before it that is on the other side, or else the first such. */
static void add_unpaired(Footprint *footprint, const FootprintMember *members, size_t count,
                         size_t first, bool after, double amount) {
    const FootprintMember *neighbour = NULL;
    for (size_t i = count; i-- > 0;)
        neighbour = is_in(&members[i], !after) ? &members[i] : neighbour;
    for (size_t i = 0; i < count; i++) {
        Tile tile = members[i].tile;
        if (is_in(&members[i], !after)) {
            neighbour = &members[i];
        } else if (i >= first && is_in(&members[i], after)) {
            Tile gone = {neighbour ? neighbour->tile.centre : tile.centre, .angle = tile.angle};
            footprint_add(footprint, tile_mix(tile, gone, amount));
        }
    }
}

void footprint_add_changing(Footprint *footprint, const FootprintMember *members, size_t count,
                            double amount) {
    for (size_t i = 0; i < count; i++)
        if (members[i].before && members[i].after)
            footprint_add(footprint, members[i].tile);
    size_t leaving = next_only(members, count, 0, false);
    size_t joining = next_only(members, count, 0, true);
    while (leaving < count && joining < count) {
        footprint_add(footprint, tile_mix(members[leaving].tile, members[joining].tile, amount));
        leaving = next_only(members, count, leaving + 1, false);
        joining = next_only(members, count, joining + 1, true);
    }
    add_unpaired(footprint, members, count, leaving, false, amount);
    add_unpaired(footprint, members, count, joining, true, 1 - amount);
}

Referent referent_numbered(ReferentKind kind, int64_t number) {
    return (Referent){kind, {number}, 1};
}

bool referent_refuse(const Referent *referent, Error *error, const char *format, ...) {
    Text reason = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&reason, format, arguments);
    va_end(arguments);
    bool plural = referent->kind == REFERENT_HOLES || referent->kind == REFERENT_SPARES;
    error_set(error, STATUS_BAD_INPUT, "there %s no %s: %s", plural ? "are" : "is",
              referent_phrase(referent).text, text_string(&reason));
    text_clear(&reason);
    return false;
}

bool referent_refuse_kind(const Referent *referent, const char *view, const char *kinds,
                          Error *error) {
    return error_set(error, STATUS_BAD_INPUT, "the %s view has no %s to mark: it has %s", view,
                     referent_phrase(referent).text, kinds);
}
