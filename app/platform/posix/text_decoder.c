#include "app/platform/text_decoder.h"

#include <errno.h>
#include <iconv.h>

#include "sim/base/memory.h"

struct TextDecoder {
    iconv_t converter;
};

TextDecoder *text_decoder_new(const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return NULL;
    TextDecoder *decoder = memory_new(1, sizeof *decoder);
    decoder->converter = converter;
    return decoder;
}

void text_decoder_free(TextDecoder *decoder) {
    if (decoder)
        iconv_close(decoder->converter);
    free(decoder);
}

size_t text_decoder_read(TextDecoder *decoder, const char *bytes, size_t length, Text *text) {
    char *in = (char *)bytes, block[16384];
    for (bool is_full = true; is_full;) {
        char *out = block;
        is_full =
            iconv(decoder->converter, &in, &length, &out, &(size_t){sizeof block}) == (size_t)-1 &&
            errno == E2BIG;
        text_append_bytes(text, block, (size_t)(out - block));
    }
    return (size_t)(in - bytes);
}
