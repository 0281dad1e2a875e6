#include "render/backends/tikz_image.h"

#include <zlib.h>

#include "render/backends/jpeg.h"
#include "render/backends/page.h"
#include "sim/base/memory.h"

/* A byte takes two of the five million words that pdfTeX has, each time that a macro copies it. */
enum { MOST_BYTES = 300000, MOST_PIXELS = 2 << 20, BYTES_A_LINE = 48 };

const char TIKZ_IMAGE_DEFINITIONS[] =
    "% LuaTeX has other names for what pdfTeX writes an image with.\n"
    "\\ifdefined\\pdfextension\n"
    "\\def\\pdfobj{\\pdfextension obj }\\def\\pdfliteral{\\pdfextension literal}\n"
    "\\def\\pdflastobj{\\numexpr\\pdffeedback lastobj\\relax}\n"
    "\\edef\\pdfcompresslevel{\\pdfvariable compresslevel}\\let\\pdfoutput\\outputmode\n"
    "\\let\\pdfxform\\saveboxresource\\let\\pdfrefxform\\useboxresource\n"
    "\\let\\pdflastxform\\lastsavedboxresourceindex\n"
    "\\fi\n";

/* The streams of one image. */
typedef struct {
    int width, height;
    Text colours, alphas; /* no alphas if it is opaque */
    bool is_jpeg;
} PackedImage;

static void deflate_into(Text *packed, const uint8_t *bytes, size_t length) {
    uLongf size = compressBound((uLong)length);
    Bytef *buffer = memory_new(size, 1);
    if (compress(buffer, &size, bytes, (uLong)length) != Z_OK)
        memory_exhausted();
    text_append_bytes(packed, (const char *)buffer, size);
    free(buffer);
}

static bool fits(const PackedImage *packed) {
    return packed->colours.length + packed->alphas.length <= MOST_BYTES;
}

static PackedImage pack(const Image *image) {
    PackedImage packed = {image->width, image->height};
    size_t count = (size_t)image->width * (size_t)image->height;
    uint8_t *bytes = memory_new(count, 3);
    if (!image->is_opaque) {
        for (size_t i = 0; i < count; i++)
            bytes[i] = (uint8_t)(image->pixels[i] >> 24);
        deflate_into(&packed.alphas, bytes, count);
    }
    if (!image->is_photo) {
        for (int y = 0; y < image->height; y++)
            image_row_rgb(image, y, bytes + (ptrdiff_t)3 * y * image->width);
        deflate_into(&packed.colours, bytes, 3 * count);
    }
    packed.is_jpeg = image->is_photo || !fits(&packed);
    if (packed.is_jpeg) {
        text_truncate(&packed.colours, 0);
        jpeg_of_image(image, &packed.colours);
    }
    free(bytes);
    return packed;
}

static void packed_clear(PackedImage *packed) {
    text_clear(&packed->colours);
    text_clear(&packed->alphas);
}

static PackedImage pack_to_fit(const Image *image) {
    double scale = fmin(1, sqrt(MOST_PIXELS / ((double)image->width * image->height)));
    for (;; scale *= 0.8) {
        int width = (int)ceil(scale * image->width), height = (int)ceil(scale * image->height);
        const Image *smaller = image_resampled(image, (Box){0, 0, width, height}, width, height);
        PackedImage packed = pack(smaller);
        shared_release(smaller);
        if (fits(&packed))
            return packed;
        packed_clear(&packed);
    }
}

static void write_object(Text *text, const PackedImage *packed, const Text *stream,
                         const char *filter, const char *entries) {
    static const char digits[] = "0123456789ABCDEF";
    text_printf(text,
                "\\immediate\\pdfobj stream attr{/Subtype/Image/Width %d/Height %d"
                "/BitsPerComponent 8\n/Filter[/ASCIIHexDecode/%s]%s}{",
                packed->width, packed->height, filter, entries);
    for (size_t i = 0; i < stream->length; i++) {
        uint8_t byte = (uint8_t)stream->bytes[i];
        if (i % BYTES_A_LINE == 0)
            text_append(text, "\n");
        text_append_bytes(text, (char[]){digits[byte >> 4], digits[byte & 15]}, 2);
    }
    text_append(text, "\\string>}%\n");
}

void tikz_image_write(const Image *image, double width, double height, Text *text) {
    PackedImage packed = pack_to_fit(image);
    text_append(text, "\\ifnum0\\ifdefined\\pdfobj\\the\\pdfoutput\\fi>0 "
                      "{\\pdfcompresslevel=0\n");
    if (packed.alphas.length)
        write_object(text, &packed, &packed.alphas, "FlateDecode", "/ColorSpace/DeviceGray");
    write_object(text, &packed, &packed.colours, packed.is_jpeg ? "DCTDecode" : "FlateDecode",
                 packed.alphas.length ? "/ColorSpace/DeviceRGB/SMask \\the\\pdflastobj\\space 0 R"
                                      : "/ColorSpace/DeviceRGB");
    page_print(text,
               "}\\setbox0\\hbox to #bp{\\vrule width 0pt height #bp"
               "\\pdfliteral{q # 0 0 # 0 0 cm /Image Do Q}\\hss}%\n"
               "\\immediate\\pdfxform resources{/XObject\\string<\\string</Image "
               "\\the\\pdflastobj\\space 0 R\\string>\\string>}0\n"
               "\\pdfrefxform\\pdflastxform\\else\\textcolor{gray}{\\rule{#bp}{#bp}}\\fi",
               width, height, width, height, width, height);
    packed_clear(&packed);
}
