#include "app/io/recording/ink.h"

#include "sim/base/memory.h"

void recorded_ink_clear(RecordedInk *ink) {
    free(ink->points);
    *ink = (RecordedInk){0};
}

static size_t count_to(const RecordedInk *ink, size_t last) {
    return last ? ink->points[last - 1].count : 0;
}

static size_t shortened(const RecordedInk *ink, size_t last, size_t count) {
    while (count && count_to(ink, last) > count)
        last = ink->points[last - 1].before;
    return count ? last : 0;
}

static size_t append(RecordedInk *ink, size_t last, InkPoint point) {
    RecordedInkPoint added = {point, last, count_to(ink, last) + 1};
    APPEND(ink->points, ink->count, ink->capacity) = added;
    return ink->count;
}

size_t recorded_ink_add(RecordedInk *ink, size_t last, const InkPoint *points, size_t count) {
    size_t shared = shortened(ink, last, count);
    for (size_t at = shared; at; at = ink->points[at - 1].before) {
        InkPoint old = ink->points[at - 1].point, given = points[count_to(ink, at) - 1];
        if (old.at.x != given.at.x || old.at.y != given.at.y ||
            old.begins_stroke != given.begins_stroke)
            shared = ink->points[at - 1].before;
    }
    for (size_t i = count_to(ink, shared); i < count; i++)
        shared = append(ink, shared, points[i]);
    return shared;
}

InkPoint *recorded_ink_points(const RecordedInk *ink, size_t last, size_t *count) {
    *count = count_to(ink, last);
    InkPoint *points = memory_new(*count, sizeof *points);
    for (; last; last = ink->points[last - 1].before)
        points[count_to(ink, last) - 1] = ink->points[last - 1].point;
    return points;
}

json_t *recorded_ink_write(const RecordedInk *ink, size_t last_before, size_t last) {
    /* A point is newer than all that come before it. */
    size_t shared = last;
    while (shared != last_before) {
        size_t *newer = shared > last_before ? &shared : &last_before;
        *newer = ink->points[*newer - 1].before;
    }
    json_t *change = json_pack("[I]", (json_int_t)count_to(ink, shared));
    for (; last != shared; last = ink->points[last - 1].before) {
        InkPoint point = ink->points[last - 1].point;
        json_array_insert_new(
            change, 1,
            json_pack(point.begins_stroke ? "[ffb]" : "[ff]", point.at.x, point.at.y, 1));
    }
    return change;
}

bool recorded_ink_read(RecordedInk *ink, json_t *change, size_t *last) {
    json_t *kept = json_array_get(change, 0);
    json_int_t count = json_integer_value(kept);
    if (!json_is_integer(kept) || count < 0 || (uint64_t)count > count_to(ink, *last) ||
        (size_t)count + json_array_size(change) - 1 > MOST_ANNOTATION_POINTS)
        return false;
    *last = shortened(ink, *last, (size_t)count);
    for (size_t i = 1; i < json_array_size(change); i++) {
        json_t *given = json_array_get(change, i);
        InkPoint point = {.begins_stroke = json_is_true(json_array_get(given, 2))};
        if (json_unpack(given, "[FF]", &point.at.x, &point.at.y) != 0 ||
            point.at.x != saturate(point.at.x) || point.at.y != saturate(point.at.y))
            return false;
        *last = append(ink, *last, point);
    }
    return true;
}
