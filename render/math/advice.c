/* The commands of LaTeX and Beamer that people will try, and what to write instead. */
#include <string.h>

#include "render/math/math.h"
#include "sim/base/macros.h"

static const struct {
    const char *names, *advice; /* each name is between spaces */
} ADVICE[] = {
    {" newcommand renewcommand providecommand def let DeclareMathOperator newenvironment ",
     "commands cannot be defined, so write each out in full"},
    {" usepackage documentclass input include ", "nothing is read from TeX, so leave it out"},
    {" young yng ytableaushort tableau ", "draw a shape with $\\ydiagram{4,2,1}$"},
    {" ref eqref cite pageref footnote ", "write out the number or the words"},
    {" item ", "begin the line with - or 1."},
    {" pause only onslide uncover visible ",
     "begin a step with a line --, and reveal more with text += …"},
    {" frametitle title ", "begin the scene with [its title]"},
    {" framesubtitle subtitle ", "use subtitle = …"},
    {" section subsection paragraph ", "begin a heading with #"},
    {" includegraphics ", "use image = FILE"},
    {" note ", "use notes = …"},
    {" newline linebreak par smallskip medskip bigskip vspace vfill ",
     "end the line with \\, or leave a blank line"},
    {" bfseries itshape em ", "write **bold** or *italic*"},
    {" verb url href ", "put it between backticks"},
    {" centering noindent hfill tiny scriptsize footnotesize small normalsize large Large LARGE "
     "huge "
     "Huge ",
     "text is placed and sized to fit, so leave it out"},
};

const char *math_advice(const char *name) {
    Phrase spaced = phrase(" %s ", name);
    for (size_t i = 0; i < COUNT_OF(ADVICE); i++)
        if (strstr(ADVICE[i].names, spaced.text))
            return ADVICE[i].advice;
    return NULL;
}
