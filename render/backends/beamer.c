#include "render/backends/beamer.h"

#include <ctype.h>

#include "render/backends/tex.h"

/* In millimetres. The first is Beamer's own for 16:9; on less than the second it cannot lay out. */
static const double LONG_SIDE = 160, LEAST_SIDE = 40;

static const char PREAMBLE[] =
    "\\usepackage{tikz}\n"
    "% \\setbeameroption{show notes on second screen}\n"
    "\\setbeamertemplate{navigation symbols}{}\n"
    "% A letter that pdflatex lacks is a question mark in a note; LuaLaTeX sets it.\n"
    "\\ifdefined\\Umathchar\n"
    "\\usepackage{fontspec}\\let\\staircaseother\\relax\n"
    "\\IfFontExistsTF{DejaVu Sans}{\\def\\staircaseother{\\fontspec{DejaVu Sans}}}{}\n"
    "\\else\n"
    "\\protected\\def\\staircaseother{\\expandafter\\staircaseskip\\expandafter{\\iffalse}\\fi}\n"
    "\\def\\staircaseskip#1{?\\egroup}\n"
    "\\fi\n"
    "\\begin{document}\n";

void beamer_begin(const Page *page, Text *text) {
    double scale = LONG_SIDE / fmax(page->width, page->height);
    text_append(text, "% Made by Staircase.\n\\documentclass{beamer}\n");
    page_print(text, "\\geometry{papersize={#mm,#mm}}\n", fmax(LEAST_SIDE, scale * page->width),
               fmax(LEAST_SIDE, scale * page->height));
    text_append(text, PREAMBLE);
}

/* In box 2, scaled to `width` if it is wider or `grows`, and then down to `height`. */
static void write_fitted(const TikzOverlays *picture, bool grows, const char *width,
                         const char *height, Text *text) {
    text_append(text, "\\begingroup\\setbox2\\hbox{%\n");
    tikz_overlays_write(picture, text);
    Phrase to_width = phrase("\\sbox2{\\resizebox{%s}{!}{\\box2}}", width);
    if (grows)
        text_printf(text, "}%s%%\n", to_width.text);
    else
        text_printf(text, "}\\ifdim\\wd2>%s%s\\fi\n", width, to_width.text);
    text_printf(text, "\\ifdim\\ht2>%s\\sbox2{\\resizebox{!}{%s}{\\box2}}\\fi\n", height, height);
}

/* A bookmark is no TeX, so it gets characters by number. */
static void write_section(const char *title, Text *text) {
    text_append(text, "\\section{\\texorpdfstring{");
    tex_escape(title, text);
    text_append(text, "}{");
    for (uint32_t character; (character = page_character(&title));)
        if (character < 128 && (isalnum((int)character) || character == ' '))
            text_printf(text, "%c", (int)character);
        else
            text_printf(text, "\\unichar{%u}", character);
    text_append(text, "}}\n");
}

/* A fragile frame is read from a file for each overlay, and so need not fit in TeX's memory. */
void beamer_frame(const TikzOverlays *picture, const char *title, const char *notes, Text *text) {
    text_append(text, "\n");
    if (*title)
        write_section(title, text);
    text_append(text, "\\begin{frame}[plain, fragile]\n");
    write_fitted(picture, true, "\\paperwidth", "\\paperheight", text);
    /* Beamer itself would put it above the middle. */
    text_append(text, "\\vskip 0pt plus 1filll\n\\nointerlineskip\\vbox to 0pt{\\vss\\hbox to "
                      "\\linewidth{\\hss\\box2\\hss}"
                      "\\vss}\n\\vskip 0pt plus 1filll\\endgroup\n");
    text_printf(text, "%s\\end{frame}\n", notes);
}

void beamer_note(const char *words, size_t first, size_t last, Text *text) {
    if (*words)
        text_printf(text, "\\note<%s>{%s}\n",
                    (first == last ? phrase("%zu", last) : phrase("%zu-%zu", first, last)).text,
                    words);
}

void beamer_end(Text *text) {
    text_append(text, "\n\\end{document}\n");
}

void beamer_fragment(const TikzOverlays *picture, Text *text) {
    text_append(text, "% Made by Staircase, for a Beamer frame. Needs \\usepackage{tikz}.\n");
    write_fitted(picture, false, "\\linewidth", "0.8\\textheight", text);
    text_append(text, "\\leavevmode\\box2\\endgroup%\n");
}
