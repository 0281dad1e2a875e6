#include "render/backends/tikz.h"

#include <ctype.h>
#include <string.h>

#include "render/backends/overlays.h"
#include "render/backends/tex.h"
#include "render/backends/tex_formula.h"
#include "render/backends/tikz_image.h"
#include "render/draw/outline.h"
#include "render/draw/typeface.h"
#include "sim/base/memory.h"
#include "sim/base/utf8.h"

/* TeX big points (bp) per pixel: the largest page then stays within the largest length that TeX
 * has. */
static const double UNIT = 0.25;
/* Text is set at 10 points and scaled, since Computer Modern comes in few sizes. This scales its
 * capitals to the height of ours. */
static const double TEXT_SCALE = UNIT / 10 * CAP_HEIGHT / 0.694;

/* No macro has a parameter, since a Beamer frame cannot hold a #. */
static const char DEFINITIONS[] =
    "% Sets box 0 no wider than its text was drawn.\n"
    "\\def\\staircasefit{\\ifdim\\wd0>\\staircasewidth\\relax"
    "\\resizebox{\\staircasewidth}{!}{\\usebox0}\\else\\usebox0\\fi}\n"
    "\\providecommand{\\mathbb}{\\mathbf}\n"
    "\\providecommand{\\IfFontExistsTF}{\\csname @thirdofthree\\endcsname}\n";

static const char FORMULA_DEFINITIONS[] =
    "% Takes a formula if amsmath and amssymb are loaded, and otherwise its outlines.\n"
    "\\def\\staircaseams{\\csname @secondoftwo\\endcsname}\n"
    "\\ifdefined\\xrightarrow\\ifdefined\\varnothing"
    "\\def\\staircaseams{\\csname @firstoftwo\\endcsname}\\fi\\fi\n";

typedef struct {
    const DrawList *list;
    bool standalone, has_images, needs_ams;
    Text body, colours;
    uint32_t unknown;
} TikzWriter;

struct TikzOverlays {
    TikzWriter writer; /* its body holds one item at a time */
    Overlays *overlays;
    double width, height;
};

/* Opens the command's options. */
static void begin(TikzWriter *writer, const char *command, Colour colour) {
    Phrase name = phrase("c%02X%02X%02X", colour.red, colour.green, colour.blue);
    if (!strstr(text_string(&writer->colours), name.text))
        text_printf(&writer->colours, "\\definecolor{%s}{HTML}{%s}\n", name.text, name.text + 1);
    text_printf(&writer->body, "\\%s[%s", command, name.text);
    if (colour.alpha < 255)
        page_print(&writer->body, ", opacity=#", colour.alpha / 255.0);
}

static void write_steps(Text *text, const PathStep *steps, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const PathStep *step = &steps[i];
        text_append(text, i % 6 == 5 ? "\n  " : " ");
        if (step->verb == PATH_CURVE)
            page_print(text, ".. controls (#,#) and (#,#) .. (#,#)", step->first_control.x,
                       step->first_control.y, step->second_control.x, step->second_control.y,
                       step->to.x, step->to.y);
        else if (step->verb == PATH_CLOSE)
            text_append(text, "-- cycle");
        else
            page_print(text, step->verb == PATH_MOVE ? "(#,#)" : "-- (#,#)", step->to.x,
                       step->to.y);
    }
    text_append(text, ";\n");
}

static void write_path(TikzWriter *writer, const PathStep *steps, size_t count, Pen pen) {
    begin(writer, pen.width > 0 ? "draw" : "fill", pen.colour);
    if (pen.width > 0)
        page_print(&writer->body, ", line width=#bp", pen.width * UNIT);
    if (pen.dash > 0)
        page_print(&writer->body, ", dash pattern=on #bp off #bp", pen.dash * UNIT,
                   pen.dash * UNIT);
    text_append(&writer->body, "]");
    write_steps(&writer->body, steps, count);
}

static void write_tile(TikzWriter *writer, Tile tile, Colour colour) {
    Box box = box_around(tile.centre, tile.width, tile.height);
    begin(writer, "fill", colour);
    if (tile.radius > 0)
        page_print(&writer->body, ", rounded corners=#bp", tile.radius * UNIT);
    if (tile.angle != 0)
        page_print(&writer->body, ", rotate around={#:(#,#)}", fmod(-tile.angle * 180 / M_PI, 360),
                   tile.centre.x, tile.centre.y);
    page_print(&writer->body, "] (#,#) rectangle (#,#);\n", box.x, box.y, box_right(box),
               box_bottom(box));
}

static void write_node(TikzWriter *writer, const Item *item, const char *source) {
    static const char *const anchors[] = {"base west", "base", "base east"};
    static const char *const faces[] = {"", "\\bfseries ", "\\itshape ", "\\bfseries\\itshape "};
    double scale = item->text.size * (item->text.formula ? UNIT / 10 : TEXT_SCALE);
    begin(writer, "node", item->colour);
    text_printf(&writer->body, ", anchor=%s", anchors[item->text.align]);
    page_print(&writer->body, ", scale=#] at (#,#) {\\def\\staircasewidth{#bp}", fmax(scale, 0.001),
               item->text.origin.x + item->text.width * item->text.align / 2, item->text.origin.y,
               fmin(16000, item->text.width * UNIT / scale));
    text_printf(&writer->body, "\\sbox0{%s%s}\\staircasefit};\n", faces[item->text.face], source);
}

/* The family that gave this character, in letters that are safe in TeX. */
static Phrase family_of(const Shaped *shaped, uint32_t character) {
    Phrase family = phrase("none");
    for (size_t i = 0; i < shaped->count; i++) {
        const Typeface *typeface = shaped->glyphs[i].typeface;
        if (typeface_has(typeface, character) && typeface->outlines->family_name)
            family = phrase("%s", typeface->outlines->family_name);
    }
    for (char *at = family.text; *at; at++)
        *at = isalnum((unsigned char)*at) ? *at : ' ';
    return family;
}

static void write_outlines(TikzWriter *writer, const Item *item) {
    DrawList outlines = {0};
    draw_text_outlines(&outlines, writer->list, item);
    for (const Item *fill = outlines.items; fill < outlines.items + outlines.count; fill++)
        write_path(writer, outlines.steps + fill->path.first, fill->path.count,
                   (Pen){.colour = fill->colour});
    draw_list_clear(&outlines);
}

/* A fragment cannot load packages, so it holds outlines too for a document that lacks them. */
static void write_formula(TikzWriter *writer, const Item *item) {
    Text source = {0};
    TexNeeds needs = tex_formula(item->text.formula, item->colour, &source);
    if (item->text.width == 0)
        needs = TEX_CANNOT_SET;
    bool has_both = needs == TEX_NEEDS_AMS && !writer->standalone;
    writer->needs_ams = writer->needs_ams || needs == TEX_NEEDS_AMS;
    text_append(&writer->body, has_both ? "\\staircaseams{\n" : "");
    if (needs != TEX_CANNOT_SET)
        write_node(writer, item, text_string(&source));
    text_append(&writer->body, has_both ? "}{\n" : "");
    if (needs == TEX_CANNOT_SET || has_both)
        write_outlines(writer, item);
    text_append(&writer->body, has_both ? "}\n" : "");
    text_clear(&source);
}

static void write_text(TikzWriter *writer, const Item *item) {
    const char *string = draw_item_text(writer->list, item);
    Text source = {0};
    uint32_t unknown = tex_escape(string, &source);
    if (!unknown) {
        write_node(writer, item, text_string(&source));
        text_clear(&source);
        return;
    }
    writer->unknown = writer->unknown ? writer->unknown : unknown;
    const Shaped *shaped = fonts_shape(writer->list->fonts, item->text.face, string);
    Phrase family = family_of(shaped, unknown);
    text_printf(&writer->body, "\\IfFontExistsTF{%s}{\\def\\staircaseother{\\fontspec{%s}}\n",
                family.text, family.text);
    write_node(writer, item, text_string(&source));
    text_append(&writer->body, "}{\n");
    write_outlines(writer, item);
    text_append(&writer->body, "}\n");
    text_clear(&source);
}

static void write_image(TikzWriter *writer, const Item *item) {
    Box box = item->image.box;
    writer->has_images = true;
    begin(writer, "node", item->colour);
    page_print(&writer->body, ", anchor=north west] at (#,#) {", box.x, box.y);
    tikz_image_write(item->image.source, box.width * UNIT, box.height * UNIT, &writer->body);
    text_append(&writer->body, "};\n");
}

static void write_item(TikzWriter *writer, const Item *item) {
    switch (item->kind) {
    case ITEM_TILE:
        write_tile(writer, item->tile, item->colour);
        break;
    case ITEM_DISC:
        begin(writer, "fill", item->colour);
        page_print(&writer->body, "] (#,#) circle[radius=#bp];\n", item->disc.centre.x,
                   item->disc.centre.y, item->disc.radius * UNIT);
        break;
    case ITEM_LINE:
        write_path(writer, (PathStep[]){{PATH_MOVE, item->line.from}, {PATH_LINE, item->line.to}},
                   2, (Pen){item->colour, item->line.width});
        break;
    case ITEM_FILL:
    case ITEM_STROKE:
        write_path(writer, writer->list->steps + item->path.first, item->path.count,
                   (Pen){item->colour, item->path.width, item->path.dash});
        break;
    case ITEM_TEXT:
        (item->text.formula ? write_formula : write_text)(writer, item);
        break;
    case ITEM_IMAGE:
        write_image(writer, item);
        break;
    case ITEM_CLIP:
        page_print(&writer->body, "\\begin{scope}\\clip (#,#) rectangle (#,#);\n", item->clip.x,
                   item->clip.y, box_right(item->clip), box_bottom(item->clip));
        break;
    case ITEM_UNCLIP:
        text_append(&writer->body, "\\end{scope}\n");
        break;
    case ITEM_MASK:
        break;
    }
}

static void write_preamble(const Page *page, bool wide_characters, Text *text) {
    page_print(text,
               "\\documentclass{article}\n"
               "\\usepackage[papersize={#bp,#bp}, margin=0pt]{geometry}\n"
               "\\usepackage{amsmath, amssymb, tikz}\n",
               page->width * UNIT, page->height * UNIT);
    if (wide_characters)
        text_append(text, "\\ifdefined\\Umathchar\\usepackage{fontspec}\\fi\n");
    /* A box of no size cannot spill on to a second page. */
    text_append(text, "\\pagestyle{empty}\n\\begin{document}\n"
                      "\\topskip=1sp\\vbox to 0pt{\\hbox to 0pt{%\n");
}

static void write_background(TikzWriter *writer, const Page *page) {
    if (page->background.alpha)
        write_tile(writer, tile_of((Box){0, 0, page->width, page->height}, 0), page->background);
}

/* All that comes before the body, which must have been written. */
static void write_opening(const TikzWriter *writer, double width, double height, Text *text) {
    page_print(text,
               "\\begin{tikzpicture}[x=#bp, y=#bp, line cap=round, line join=round,\n"
               "  every node/.style={inner sep=0pt, outer sep=0pt, "
               "font=\\sffamily\\fontsize{10}{12}\\selectfont\\frenchspacing}]\n"
               "\\clip (0,0) rectangle (#,#);\n",
               UNIT, -UNIT, width, height);
    text_append(text, DEFINITIONS);
    text_append(text, writer->has_images ? TIKZ_IMAGE_DEFINITIONS : "");
    text_append(text, writer->needs_ams && !writer->standalone ? FORMULA_DEFINITIONS : "");
    text_append(text, text_string(&writer->colours));
}

uint32_t tikz_write(const Page *page, bool standalone, Text *text) {
    TikzWriter writer = {page->list, standalone};
    write_background(&writer, page);
    for (size_t i = 0; i < page->list->count; i++)
        write_item(&writer, &page->list->items[i]);
    text_append(text, standalone ? "% Made by Staircase.\n"
                                 : "% Made by Staircase. Needs \\usepackage{tikz}.\n");
    if (standalone)
        write_preamble(page, writer.unknown, text);
    write_opening(&writer, page->width, page->height, text);
    text_printf(text, "%s\\end{tikzpicture}%s", text_string(&writer.body),
                standalone ? "\\hss}\\vss}\n\\end{document}\n" : "%\n");
    text_clear(&writer.body);
    text_clear(&writer.colours);
    return writer.unknown;
}

TikzOverlays *tikz_overlays_new(bool has_ams) {
    TikzOverlays *picture = memory_new(1, sizeof *picture);
    picture->writer.standalone = has_ams;
    picture->overlays = overlays_new();
    return picture;
}

void tikz_overlays_free(TikzOverlays *picture) {
    if (!picture)
        return;
    text_clear(&picture->writer.body);
    text_clear(&picture->writer.colours);
    overlays_free(picture->overlays);
    free(picture);
}

static void take_body(TikzOverlays *picture) {
    if (picture->writer.body.length)
        overlays_add(picture->overlays, picture->writer.body.bytes);
    text_truncate(&picture->writer.body, 0);
}

uint32_t tikz_overlays_add(TikzOverlays *picture, const Page *page) {
    picture->writer.list = page->list;
    picture->width = page->width;
    picture->height = page->height;
    overlays_advance(picture->overlays);
    write_background(&picture->writer, page);
    take_body(picture);
    for (size_t i = 0; i < page->list->count; i++) {
        write_item(&picture->writer, &page->list->items[i]);
        take_body(picture);
    }
    return picture->writer.unknown;
}

size_t tikz_overlays_bytes(const TikzOverlays *picture) {
    return overlays_bytes(picture->overlays);
}

void tikz_overlays_write(const TikzOverlays *picture, Text *text) {
    write_opening(&picture->writer, picture->width, picture->height, text);
    overlays_write(picture->overlays, text);
    text_append(text, "\\end{tikzpicture}%\n");
}
