#include "app/io/pptx/presentation.h"

#include <string.h>

#define PRESENTATION_TYPE "officedocument.presentationml."

enum { INCH = 914400, USUAL_SHORT_SIDE = INCH * 15 / 2, FIRST_SLIDE_ID = 256 };

static const char MAIN_PART[] = "ppt/presentation.xml",
                  MASTER_PART[] = "ppt/slideMasters/slideMaster1.xml",
                  LAYOUT_PART[] = "ppt/slideLayouts/slideLayout1.xml",
                  NOTES_MASTER_PART[] = "ppt/notesMasters/notesMaster1.xml",
                  THEME_PART[] = "ppt/theme/theme1.xml",
                  NOTES_THEME_PART[] = "ppt/theme/theme2.xml";

/* From a part in one folder of ppt/ to a part in another. */
static void refer_to(Relationships *list, const char *type, const char *part) {
    relationships_add(list, type, phrase("..%s", strchr(part, '/')).text);
}

static Phrase box_xml(Box box) {
    return phrase("<a:off x=\"%.0f\" y=\"%.0f\"/><a:ext cx=\"%.0f\" cy=\"%.0f\"/>", box.x, box.y,
                  box.width, box.height);
}

static Box slide_box(const Presentation *presentation) {
    return (Box){0, 0, presentation->size.width, presentation->size.height};
}

static Phrase colour_xml(Colour colour) {
    return phrase("%02X%02X%02X", colour.red, colour.green, colour.blue);
}

/* Each master must have a theme of its own. */
static void add_theme(Package *package, const char *part, const Theme *theme, Colour background,
                      Colour ink) {
    package_add_part(package, part, "officedocument.theme", "theme.xml",
                     (TemplateField[]){{"background", colour_xml(background).text},
                                       {"ink", colour_xml(ink).text},
                                       {"panel", colour_xml(theme->panel).text},
                                       {"dim", colour_xml(theme->dim).text},
                                       {"link", colour_xml(theme->blue).text},
                                       {"accent", colour_xml(theme->accent).text},
                                       {"second", colour_xml(theme_ramp(theme, 0)).text},
                                       {"third", colour_xml(theme_ramp(theme, 0.5)).text},
                                       {"fourth", colour_xml(theme_ramp(theme, 1)).text},
                                       {"fifth", colour_xml(theme->blue).text},
                                       {"sixth", colour_xml(theme->warning).text},
                                       {0}});
}

static void add_master(Presentation *presentation, const Theme *theme) {
    Package *package = &presentation->package;
    Box whole = slide_box(presentation);
    Box body = box_inset(whole, whole.width / 25, whole.height / 25);
    Box title = box_cut_top(&body, whole.height / 8);
    add_theme(package, THEME_PART, theme, theme->stage, theme->ink);
    package_add_part(package, MASTER_PART, PRESENTATION_TYPE "slideMaster", "master.xml",
                     (TemplateField[]){{"title-box", box_xml(title).text},
                                       {"body-box", box_xml(body).text},
                                       {0}});
    Relationships list = {0};
    refer_to(&list, "slideLayout", LAYOUT_PART);
    refer_to(&list, "theme", THEME_PART);
    package_add_relationships(package, MASTER_PART, &list);

    package_add_part(package, LAYOUT_PART, PRESENTATION_TYPE "slideLayout", "layout.xml", NULL);
    refer_to(&list, "slideMaster", MASTER_PART);
    package_add_relationships(package, LAYOUT_PART, &list);
}

/* Notes pages are for paper, so they are black on white. */
static void add_notes_master(Presentation *presentation, const Theme *theme) {
    static const Box ABOVE_NOTES = {0.75 * INCH, 0.75 * INCH, 6 * INCH, 3.75 * INCH};
    Package *package = &presentation->package;
    Box slide = slide_box(presentation);
    double scale = fmin(ABOVE_NOTES.width / slide.width, ABOVE_NOTES.height / slide.height);
    slide = box_around(box_centre(ABOVE_NOTES), scale * slide.width, scale * slide.height);
    add_theme(package, NOTES_THEME_PART, theme, (Colour)COLOUR_HEX(0xffffff),
              (Colour)COLOUR_HEX(0));
    package_add_part(package, NOTES_MASTER_PART, PRESENTATION_TYPE "notesMaster",
                     "notes-master.xml",
                     (TemplateField[]){{"slide-box", box_xml(slide).text}, {0}});
    Relationships list = {0};
    refer_to(&list, "theme", NOTES_THEME_PART);
    package_add_relationships(package, NOTES_MASTER_PART, &list);
}

bool presentation_open(Presentation *presentation, const char *path, Size shape, const Theme *theme,
                       Error *error) {
    double scale = fmin((double)USUAL_SHORT_SIDE / MIN(shape.width, shape.height),
                        (double)MOST_SLIDE_ASPECT * INCH / MAX(shape.width, shape.height));
    *presentation = (Presentation){
        .size = {(int)llrint(scale * shape.width), (int)llrint(scale * shape.height)}};
    if (!package_open(&presentation->package, path, error))
        return false;
    add_master(presentation, theme);
    add_notes_master(presentation, theme);
    return true;
}

void presentation_clear(Presentation *presentation) {
    package_clear(&presentation->package);
    text_clear(&presentation->sections);
}

static Phrase slide_part(size_t number) {
    return phrase("ppt/slides/slide%zu.xml", number);
}

static Phrase notes_part(size_t number) {
    return phrase("ppt/notesSlides/notesSlide%zu.xml", number);
}

static Phrase still_part(size_t number) {
    return phrase("ppt/media/still%zu.png", number);
}

static void append_paragraphs(Text *xml, const char *words) {
    Text line = {0};
    do {
        size_t length = strcspn(words, "\n");
        text_truncate(&line, 0);
        text_append_bytes(&line, words, length);
        text_append(xml, "<a:p><a:r><a:t>");
        xml_append_words(xml, text_string(&line));
        text_append(xml, "</a:t></a:r></a:p>");
        words += length + (words[length] == '\n');
    } while (*words);
    text_clear(&line);
}

static void add_notes(Package *package, size_t number, const char *notes) {
    Text paragraphs = {0};
    append_paragraphs(&paragraphs, notes);
    package_add_part(package, notes_part(number).text, PRESENTATION_TYPE "notesSlide", "notes.xml",
                     (TemplateField[]){{"paragraphs", text_string(&paragraphs)}, {0}});
    text_clear(&paragraphs);
    Relationships list = {0};
    refer_to(&list, "notesMaster", NOTES_MASTER_PART);
    refer_to(&list, "slide", slide_part(number).text);
    package_add_relationships(package, notes_part(number).text, &list);
}

/* The templates name these by their ids, so their order is fixed. */
static bool add_referred_parts(Package *package, size_t number, const PresentationSlide *slide,
                               Error *error) {
    Archive *archive = &package->archive;
    Phrase clip = phrase("ppt/media/clip%zu.mp4", number);
    Phrase poster =
        slide->poster ? phrase("ppt/media/poster%zu.png", number) : still_part(number - 1);
    add_notes(package, number, slide->notes);
    archive_add_media(archive, still_part(number).text, slide->still);
    if (slide->poster)
        archive_add_media(archive, poster.text, slide->poster);
    Relationships list = {0};
    refer_to(&list, "slideLayout", LAYOUT_PART);
    refer_to(&list, "notesSlide", notes_part(number).text);
    refer_to(&list, "image", still_part(number).text);
    if (slide->clip) {
        refer_to(&list, "image", poster.text);
        refer_to(&list, "video", clip.text);
        refer_to(&list, "http://schemas.microsoft.com/office/2007/relationships/media", clip.text);
    }
    package_add_relationships(package, slide_part(number).text, &list);
    return !slide->clip || archive_add_media_file(archive, clip.text, slide->clip, error);
}

/* From the back, a slide has its title, its clip and its still. So the still is what is edited and
 * printed. In the show it is hidden until the clip has played, and the clip's poster covers the
 * moment before the player starts. */
static void add_slide_part(Presentation *presentation, const PresentationSlide *slide) {
    Text title = {0}, description = {0}, clip = {0}, timing = {0};
    Phrase box = box_xml(slide_box(presentation));
    xml_append_words(&title, slide->title);
    xml_append_words(&description, slide->description);
    if (slide->clip) {
        Phrase milliseconds = phrase("%.0f", 1000 * slide->clip_seconds);
        template_fill(&clip, "clip.xml",
                      (TemplateField[]){{"box", box.text}, {"title", text_string(&title)}, {0}});
        template_fill(&timing, "timing.xml",
                      (TemplateField[]){{"milliseconds", milliseconds.text}, {0}});
    }
    package_add_part(&presentation->package, slide_part(presentation->slide_count).text,
                     PRESENTATION_TYPE "slide", "slide.xml",
                     (TemplateField[]){{"title", text_string(&title)},
                                       {"description", text_string(&description)},
                                       {"box", box.text},
                                       {"clip", text_string(&clip)},
                                       {"timing", text_string(&timing)},
                                       {0}});
    text_clear(&title);
    text_clear(&description);
    text_clear(&clip);
    text_clear(&timing);
}

static void end_section(Presentation *presentation) {
    if (presentation->section_count)
        text_append(&presentation->sections, "</p14:sldIdLst></p14:section>\n");
}

static void begin_section(Presentation *presentation, const char *name) {
    Text *xml = &presentation->sections;
    end_section(presentation);
    text_printf(xml, "<p14:section id=\"{57A12CA5-E000-4000-8000-%012zX}\" name=\"",
                ++presentation->section_count);
    xml_append_words(xml, name);
    text_append(xml, "\"><p14:sldIdLst>");
}

bool presentation_add_slide(Presentation *presentation, const PresentationSlide *slide,
                            Error *error) {
    if (slide->section)
        begin_section(presentation, slide->section);
    text_printf(&presentation->sections, "<p14:sldId id=\"%zu\"/>",
                FIRST_SLIDE_ID + presentation->slide_count++);
    add_slide_part(presentation, slide);
    return add_referred_parts(&presentation->package, presentation->slide_count, slide, error) &&
           archive_check(&presentation->package.archive, error);
}

static void refer_from_main(Relationships *list, const char *type, const char *part) {
    relationships_add(list, type, strchr(part, '/') + 1);
}

static void add_main_part(Presentation *presentation) {
    static const char PROPERTIES_PART[] = "ppt/presProps.xml";
    Package *package = &presentation->package;
    package_add_part(package, PROPERTIES_PART, PRESENTATION_TYPE "presProps",
                     "presentation-properties.xml", NULL);
    Relationships list = {0};
    refer_from_main(&list, "slideMaster", MASTER_PART);
    refer_from_main(&list, "notesMaster", NOTES_MASTER_PART);
    refer_from_main(&list, "presProps", PROPERTIES_PART);
    refer_from_main(&list, "theme", THEME_PART);
    Text slides = {0};
    for (size_t i = 0; i < presentation->slide_count; i++) {
        refer_from_main(&list, "slide", slide_part(i + 1).text);
        text_printf(&slides, "<p:sldId id=\"%zu\" r:id=\"rId%zu\"/>", FIRST_SLIDE_ID + i,
                    list.count);
    }
    package_add_relationships(package, MAIN_PART, &list);
    end_section(presentation);
    package_add_part(package, MAIN_PART, PRESENTATION_TYPE "presentation.main", "presentation.xml",
                     (TemplateField[]){{"slides", text_string(&slides)},
                                       {"width", phrase("%d", presentation->size.width).text},
                                       {"height", phrase("%d", presentation->size.height).text},
                                       {"sections", text_string(&presentation->sections)},
                                       {0}});
    text_clear(&slides);
}

bool presentation_write(Presentation *presentation, const char *title, SafeFile *file,
                        const Progress *progress, Error *error) {
    static const char CORE_PART[] = "docProps/core.xml";
    Package *package = &presentation->package;
    add_main_part(presentation);
    Text xml = {0};
    xml_append_words(&xml, title);
    package_add_part(package, CORE_PART, "package.core-properties", "core-properties.xml",
                     (TemplateField[]){{"title", text_string(&xml)}, {0}});
    text_clear(&xml);
    Relationships list = {0};
    relationships_add(&list, "officeDocument", MAIN_PART);
    relationships_add(
        &list,
        "http://schemas.openxmlformats.org/package/2006/relationships/metadata/core-properties",
        CORE_PART);
    package_add_relationships(package, "", &list);
    return package_write(package, file, progress, error);
}
