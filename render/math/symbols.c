#include "render/math/symbols.h"

#include <hb.h>
#include <string.h>

typedef struct {
    const char *name;
    uint32_t character;
} NamedSymbol;

/* Of two names for one character, the first is the one that typing the character gives. */
static const NamedSymbol LETTERS[] = {{"alpha", U'α'},   {"beta", U'β'},
                                      {"gamma", U'γ'},   {"delta", U'δ'},
                                      {"epsilon", U'ϵ'}, {"varepsilon", U'ε'},
                                      {"zeta", U'ζ'},    {"eta", U'η'},
                                      {"theta", U'θ'},   {"vartheta", U'ϑ'},
                                      {"iota", U'ι'},    {"kappa", U'κ'},
                                      {"lambda", U'λ'},  {"mu", U'μ'},
                                      {"nu", U'ν'},      {"xi", U'ξ'},
                                      {"pi", U'π'},      {"varpi", U'ϖ'},
                                      {"rho", U'ρ'},     {"varrho", U'ϱ'},
                                      {"sigma", U'σ'},   {"varsigma", U'ς'},
                                      {"tau", U'τ'},     {"upsilon", U'υ'},
                                      {"phi", U'ϕ'},     {"varphi", U'φ'},
                                      {"chi", U'χ'},     {"psi", U'ψ'},
                                      {"omega", U'ω'},   {"Gamma", U'Γ'},
                                      {"Delta", U'Δ'},   {"Theta", U'Θ'},
                                      {"Lambda", U'Λ'},  {"Xi", U'Ξ'},
                                      {"Pi", U'Π'},      {"Sigma", U'Σ'},
                                      {"Upsilon", U'Υ'}, {"Phi", U'Φ'},
                                      {"Psi", U'Ψ'},     {"Omega", U'Ω'},
                                      {"aleph", U'ℵ'},   {"ell", U'ℓ'},
                                      {"hbar", U'ℏ'},    {"imath", U'𝚤'},
                                      {"jmath", U'𝚥'},   {"wp", U'℘'},
                                      {"Re", U'ℜ'},      {"Im", U'ℑ'},
                                      {"partial", U'∂'}, {0}};

static const NamedSymbol SIGNS[] = {{"infty", U'∞'},     {"nabla", U'∇'},     {"forall", U'∀'},
                                    {"exists", U'∃'},    {"neg", U'¬'},       {"lnot", U'¬'},
                                    {"emptyset", U'∅'},  {"prime", U'′'},     {"top", U'⊤'},
                                    {"bot", U'⊥'},       {"angle", U'∠'},     {"triangle", U'△'},
                                    {"surd", U'√'},      {"flat", U'♭'},      {"natural", U'♮'},
                                    {"sharp", U'♯'},     {"clubsuit", U'♣'},  {"diamondsuit", U'♢'},
                                    {"heartsuit", U'♡'}, {"spadesuit", U'♠'}, {"vdots", U'⋮'},
                                    {"vert", '|'},       {"|", U'‖'},         {"Vert", U'‖'},
                                    {"backslash", '\\'}, {"#", '#'},          {"%", '%'},
                                    {"&", '&'},          {"$", '$'},          {"_", '_'},
                                    {"S", U'§'},         {"P", U'¶'},         {0}};

static const NamedSymbol AMS_SIGNS[] = {{"varnothing", U'∅'},
                                        {"nexists", U'∄'},
                                        {"complement", U'∁'},
                                        {"square", U'◻'},
                                        {"Box", U'◻'},
                                        {"blacksquare", U'◼'},
                                        {"lozenge", U'◊'},
                                        {"blacklozenge", U'⧫'},
                                        {"bigstar", U'★'},
                                        {"checkmark", U'✓'},
                                        {"measuredangle", U'∡'},
                                        {"beth", U'ℶ'},
                                        {"gimel", U'ℷ'},
                                        {"varkappa", U'ϰ'},
                                        {"digamma", U'ϝ'},
                                        {"blacktriangle", U'▴'},
                                        {"blacktriangledown", U'▾'},
                                        {"triangledown", U'▿'},
                                        {0}};

static const NamedSymbol DOTS[] = {{"ldots", U'…'}, {"cdots", U'⋯'}, {"ddots", U'⋱'}, {0}};

static const NamedSymbol BIG_OPERATORS[] = {
    {"sum", U'∑'},      {"prod", U'∏'},      {"coprod", U'∐'},
    {"bigcup", U'⋃'},   {"bigcap", U'⋂'},    {"bigsqcup", U'⨆'},
    {"biguplus", U'⨄'}, {"bigvee", U'⋁'},    {"bigwedge", U'⋀'},
    {"bigoplus", U'⨁'}, {"bigotimes", U'⨂'}, {"bigodot", U'⨀'},
    {"int", U'∫'},      {"oint", U'∮'},      {0}};

static const NamedSymbol AMS_BIG_OPERATORS[] = {{"iint", U'∬'}, {"iiint", U'∭'}, {0}};

static const NamedSymbol BINARIES[] = {{"pm", U'±'},
                                       {"mp", U'∓'},
                                       {"times", U'×'},
                                       {"div", U'÷'},
                                       {"cdot", U'⋅'},
                                       {"ast", U'∗'},
                                       {"star", U'⋆'},
                                       {"circ", U'∘'},
                                       {"bullet", U'∙'},
                                       {"cap", U'∩'},
                                       {"cup", U'∪'},
                                       {"uplus", U'⊎'},
                                       {"sqcap", U'⊓'},
                                       {"sqcup", U'⊔'},
                                       {"vee", U'∨'},
                                       {"lor", U'∨'},
                                       {"wedge", U'∧'},
                                       {"land", U'∧'},
                                       {"setminus", U'∖'},
                                       {"wr", U'≀'},
                                       {"diamond", U'⋄'},
                                       {"oplus", U'⊕'},
                                       {"ominus", U'⊖'},
                                       {"otimes", U'⊗'},
                                       {"oslash", U'⊘'},
                                       {"odot", U'⊙'},
                                       {"bigcirc", U'◯'},
                                       {"dagger", U'†'},
                                       {"ddagger", U'‡'},
                                       {"amalg", U'⨿'},
                                       {"triangleleft", U'◃'},
                                       {"triangleright", U'▹'},
                                       {"bigtriangleup", U'△'},
                                       {"bigtriangledown", U'▽'},
                                       {0}};

static const NamedSymbol AMS_BINARIES[] = {{"ltimes", U'⋉'},
                                           {"rtimes", U'⋊'},
                                           {"boxplus", U'⊞'},
                                           {"boxminus", U'⊟'},
                                           {"boxtimes", U'⊠'},
                                           {"boxdot", U'⊡'},
                                           {"dotplus", U'∔'},
                                           {"smallsetminus", U'∖'},
                                           {"veebar", U'⊻'},
                                           {"barwedge", U'⊼'},
                                           {"intercal", U'⊺'},
                                           {"circledast", U'⊛'},
                                           {"lhd", U'⊲'},
                                           {"rhd", U'⊳'},
                                           {"unlhd", U'⊴'},
                                           {"unrhd", U'⊵'},
                                           {0}};

static const NamedSymbol RELATIONS[] = {
    {"leq", U'≤'},        {"le", U'≤'},         {"geq", U'≥'},
    {"ge", U'≥'},         {"neq", U'≠'},        {"ne", U'≠'},
    {"equiv", U'≡'},      {"sim", U'∼'},        {"simeq", U'≃'},
    {"approx", U'≈'},     {"cong", U'≅'},       {"asymp", U'≍'},
    {"doteq", U'≐'},      {"propto", U'∝'},     {"ll", U'≪'},
    {"gg", U'≫'},         {"prec", U'≺'},       {"succ", U'≻'},
    {"preceq", U'⪯'},     {"succeq", U'⪰'},     {"subset", U'⊂'},
    {"supset", U'⊃'},     {"subseteq", U'⊆'},   {"supseteq", U'⊇'},
    {"sqsubseteq", U'⊑'}, {"sqsupseteq", U'⊒'}, {"in", U'∈'},
    {"ni", U'∋'},         {"notin", U'∉'},      {"vdash", U'⊢'},
    {"dashv", U'⊣'},      {"models", U'⊨'},     {"perp", U'⟂'},
    {"mid", U'∣'},        {"parallel", U'∥'},   {"bowtie", U'⋈'},
    {"smile", U'⌣'},      {"frown", U'⌢'},      {0}};

static const NamedSymbol AMS_RELATIONS[] = {{"leqslant", U'⩽'},
                                            {"geqslant", U'⩾'},
                                            {"leqq", U'≦'},
                                            {"geqq", U'≧'},
                                            {"lesssim", U'≲'},
                                            {"gtrsim", U'≳'},
                                            {"lessapprox", U'⪅'},
                                            {"gtrapprox", U'⪆'},
                                            {"lll", U'⋘'},
                                            {"ggg", U'⋙'},
                                            {"lessgtr", U'≶'},
                                            {"lessdot", U'⋖'},
                                            {"gtrdot", U'⋗'},
                                            {"nless", U'≮'},
                                            {"ngtr", U'≯'},
                                            {"nleq", U'≰'},
                                            {"ngeq", U'≱'},
                                            {"lneq", U'⪇'},
                                            {"gneq", U'⪈'},
                                            {"nsim", U'≁'},
                                            {"ncong", U'≇'},
                                            {"approxeq", U'≊'},
                                            {"triangleq", U'≜'},
                                            {"nmid", U'∤'},
                                            {"nparallel", U'∦'},
                                            {"subsetneq", U'⊊'},
                                            {"supsetneq", U'⊋'},
                                            {"nsubseteq", U'⊈'},
                                            {"nsupseteq", U'⊉'},
                                            {"Subset", U'⋐'},
                                            {"sqsubset", U'⊏'},
                                            {"sqsupset", U'⊐'},
                                            {"preccurlyeq", U'≼'},
                                            {"succcurlyeq", U'≽'},
                                            {"nprec", U'⊀'},
                                            {"nsucc", U'⊁'},
                                            {"vartriangleleft", U'⊲'},
                                            {"vartriangleright", U'⊳'},
                                            {"trianglelefteq", U'⊴'},
                                            {"trianglerighteq", U'⊵'},
                                            {"vDash", U'⊨'},
                                            {"Vdash", U'⊩'},
                                            {"nvdash", U'⊬'},
                                            {"nvDash", U'⊭'},
                                            {"therefore", U'∴'},
                                            {"because", U'∵'},
                                            {0}};

static const NamedSymbol ARROWS[] = {{"to", U'→'},
                                     {"rightarrow", U'→'},
                                     {"leftarrow", U'←'},
                                     {"gets", U'←'},
                                     {"leftrightarrow", U'↔'},
                                     {"Rightarrow", U'⇒'},
                                     {"Leftarrow", U'⇐'},
                                     {"Leftrightarrow", U'⇔'},
                                     {"longrightarrow", U'⟶'},
                                     {"longleftarrow", U'⟵'},
                                     {"longleftrightarrow", U'⟷'},
                                     {"Longrightarrow", U'⟹'},
                                     {"Longleftarrow", U'⟸'},
                                     {"Longleftrightarrow", U'⟺'},
                                     {"mapsto", U'↦'},
                                     {"longmapsto", U'⟼'},
                                     {"hookrightarrow", U'↪'},
                                     {"hookleftarrow", U'↩'},
                                     {"uparrow", U'↑'},
                                     {"downarrow", U'↓'},
                                     {"updownarrow", U'↕'},
                                     {"Uparrow", U'⇑'},
                                     {"Downarrow", U'⇓'},
                                     {"Updownarrow", U'⇕'},
                                     {"nearrow", U'↗'},
                                     {"searrow", U'↘'},
                                     {"swarrow", U'↙'},
                                     {"nwarrow", U'↖'},
                                     {"rightharpoonup", U'⇀'},
                                     {"leftharpoonup", U'↼'},
                                     {"rightleftharpoons", U'⇌'},
                                     {0}};

static const NamedSymbol AMS_ARROWS[] = {{"twoheadrightarrow", U'↠'}, {"twoheadleftarrow", U'↞'},
                                         {"rightarrowtail", U'↣'},    {"rightsquigarrow", U'⇝'},
                                         {"leadsto", U'⇝'},           {"leftrightsquigarrow", U'↭'},
                                         {"rightrightarrows", U'⇉'},  {"rightleftarrows", U'⇄'},
                                         {"leftrightarrows", U'⇆'},   {"curvearrowright", U'↷'},
                                         {"curvearrowleft", U'↶'},    {"circlearrowright", U'↻'},
                                         {"circlearrowleft", U'↺'},   {"dashrightarrow", U'⇢'},
                                         {"nrightarrow", U'↛'},       {"nleftarrow", U'↚'},
                                         {"nRightarrow", U'⇏'},       {"nLeftarrow", U'⇍'},
                                         {"nLeftrightarrow", U'⇎'},   {"upharpoonright", U'↾'},
                                         {"restriction", U'↾'},       {0}};

static const NamedSymbol OPENERS[] = {{"{", '{'},
                                      {"lbrace", '{'},
                                      {"lbrack", '['},
                                      {"langle", U'⟨'},
                                      {"lfloor", U'⌊'},
                                      {"lceil", U'⌈'},
                                      {0}};

static const NamedSymbol CLOSERS[] = {{"}", '}'},
                                      {"rbrace", '}'},
                                      {"rbrack", ']'},
                                      {"rangle", U'⟩'},
                                      {"rfloor", U'⌋'},
                                      {"rceil", U'⌉'},
                                      {0}};

static const NamedSymbol AMS_OPENERS[] = {{"lvert", '|'}, {"lVert", U'‖'}, {"ulcorner", U'⌜'}, {0}};

static const NamedSymbol AMS_CLOSERS[] = {{"rvert", '|'}, {"rVert", U'‖'}, {"urcorner", U'⌝'}, {0}};

typedef struct {
    const NamedSymbol *symbols;
    AtomClass atom;
    bool is_ams;
} SymbolFamily;

static const SymbolFamily FAMILIES[] = {
    {LETTERS, ATOM_ORDINARY},
    {SIGNS, ATOM_ORDINARY},
    {AMS_SIGNS, ATOM_ORDINARY, true},
    {DOTS, ATOM_INNER},
    {BIG_OPERATORS, ATOM_OPERATOR},
    {AMS_BIG_OPERATORS, ATOM_OPERATOR, true},
    {BINARIES, ATOM_BINARY},
    {AMS_BINARIES, ATOM_BINARY, true},
    {RELATIONS, ATOM_RELATION},
    {AMS_RELATIONS, ATOM_RELATION, true},
    {ARROWS, ATOM_RELATION},
    {AMS_ARROWS, ATOM_RELATION, true},
    {OPENERS, ATOM_OPEN},
    {CLOSERS, ATOM_CLOSE},
    {AMS_OPENERS, ATOM_OPEN, true},
    {AMS_CLOSERS, ATOM_CLOSE, true},
};

static MathNode node_of(const SymbolFamily *family, const NamedSymbol *symbol) {
    bool is_integral = symbol->character >= U'∫' && symbol->character <= U'∮';
    bool has_limits = family->atom == ATOM_OPERATOR && !is_integral;
    return (MathNode){MATH_SYMBOL,
                      family->atom,
                      has_limits ? LIMITS_IN_DISPLAY : LIMITS_NEVER,
                      .name = symbol->name,
                      .is_ams = family->is_ams,
                      .character = symbol->character};
}

bool math_symbol_named(const char *name, MathNode *symbol) {
    for (const SymbolFamily *family = FAMILIES; family < FAMILIES + COUNT_OF(FAMILIES); family++) {
        for (const NamedSymbol *each = family->symbols; each->name; each++) {
            if (each->name[0] == name[0] && !strcmp(each->name, name)) {
                *symbol = node_of(family, each);
                return true;
            }
        }
    }
    return false;
}

/* What a key, or a character that looks the same, means in mathematics. */
static uint32_t meant_by(uint32_t character) {
    static const uint32_t meanings[][2] = {{'-', U'−'},  {U'–', U'−'}, {'*', U'∗'},
                                           {U'·', U'⋅'}, {U'•', U'∙'}, {U'µ', U'μ'},
                                           {U'∆', U'Δ'}, {U'□', U'◻'}, {U'■', U'◼'}};
    for (size_t i = 0; i < COUNT_OF(meanings); i++)
        if (meanings[i][0] == character)
            return meanings[i][1];
    return character;
}

static AtomClass class_of_unnamed(uint32_t character) {
    static const char *const keys[] = {[ATOM_BINARY] = "+",
                                       [ATOM_RELATION] = "=<>:",
                                       [ATOM_OPEN] = "([",
                                       [ATOM_CLOSE] = ")]!?",
                                       [ATOM_PUNCTUATION] = ",;"};
    for (AtomClass atom = ATOM_BINARY; character < 128 && atom <= ATOM_PUNCTUATION; atom++)
        if (strchr(keys[atom], (int)character))
            return atom;
    if (character == U'−')
        return ATOM_BINARY;
    if (character == U'⟦' || character == U'⟧')
        return character == U'⟦' ? ATOM_OPEN : ATOM_CLOSE;
    bool is_arrow = character >= U'←' && character <= U'⇿';
    return is_arrow || (character >= U'≁' && character <= U'⊋') ? ATOM_RELATION : ATOM_ORDINARY;
}

MathNode math_symbol_of(uint32_t character) {
    character = meant_by(character);
    bool may_have_name = character >= 128 || strchr("#%&$", (int)character);
    for (size_t i = 0; may_have_name && i < COUNT_OF(FAMILIES); i++)
        for (const NamedSymbol *each = FAMILIES[i].symbols; each->name; each++)
            if (each->character == character)
                return node_of(&FAMILIES[i], each);
    return (MathNode){MATH_SYMBOL, class_of_unnamed(character), .character = character};
}

bool math_is_foreign(uint32_t character) {
    hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    return character >= 128 && script != HB_SCRIPT_COMMON && script != HB_SCRIPT_GREEK &&
           !script_character_base(character, true) && !script_character_base(character, false);
}

const char *math_symbol_name(size_t index) {
    for (size_t i = 0; i < COUNT_OF(FAMILIES); i++)
        for (const NamedSymbol *each = FAMILIES[i].symbols; each->name; each++)
            if (!index--)
                return each->name;
    return NULL;
}
