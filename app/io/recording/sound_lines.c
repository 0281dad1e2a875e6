#include "app/io/recording/sound_lines.h"

#include "sim/base/base64.h"

/* Not by jansson, which would make an object of each of an hour's 180,000 packets. */
static void write_line(const RecordedSound *sound, size_t first, size_t end, Text *text) {
    text_printf(text, "{\"sound\":%zu,\"peaks\":[", sound->packets[first].number);
    for (size_t i = first; i < end; i++)
        text_printf(text, "%s%d", i > first ? "," : "", sound->packets[i].peak);
    text_append(text, "],\"opus\":[");
    for (size_t i = first; i < end; i++) {
        text_append(text, i > first ? ",\"" : "\"");
        base64_encode(text, sound->bytes.bytes + sound->packets[i].from, sound->packets[i].length);
        text_append(text, "\"");
    }
    text_append(text, "]}\n");
}

static bool begins_before(const RecordedSound *sound, size_t index, double seconds) {
    return index < sound->count &&
           (double)sound->packets[index].number < seconds * PACKETS_A_SECOND;
}

void sound_lines_write(const RecordedSound *sound, double seconds, size_t *written, Text *text) {
    while (begins_before(sound, *written, seconds)) {
        size_t first = *written, end = first + 1;
        while (begins_before(sound, end, seconds) && end - first < PACKETS_A_SECOND &&
               sound->packets[end].number == sound->packets[end - 1].number + 1)
            end++;
        write_line(sound, first, end, text);
        *written = end;
    }
}

bool sound_line_read(Recording *recording, json_t *line) {
    json_int_t first = 0;
    json_t *packets = NULL, *peaks = json_object_get(line, "peaks");
    bool read = json_unpack(line, "{sIso}", "sound", &first, "opus", &packets) == 0 && first >= 0 &&
                first < MOST_PACKETS && json_is_array(packets);
    Text bytes = {0};
    for (size_t i = 0; read && i < json_array_size(packets); i++) {
        const char *letters = json_string_value(json_array_get(packets, i));
        json_int_t peak = json_integer_value(json_array_get(peaks, i));
        text_truncate(&bytes, 0);
        read = letters && base64_decode(&bytes, letters) &&
               recording_add_packet(recording, (size_t)first + i, bytes.bytes, bytes.length,
                                    (uint8_t)CLAMP(peak, 0, UINT8_MAX));
    }
    text_clear(&bytes);
    return read;
}
