#include "sim/near/branches.h"

#include <ctype.h>
#include <string.h>

static const char SEPARATORS[] = ",; \t\r\n";

/* Whether `path` is `prefix`, or goes on from it. */
static bool branch_path_begins(const BranchPath *path, const BranchPath *prefix) {
    return prefix->length <= path->length &&
           memcmp(path->choices, prefix->choices, prefix->length * sizeof *path->choices) == 0;
}

static bool skip(const char **at, const char *mark) {
    bool found = strncmp(*at, mark, strlen(mark)) == 0;
    *at += found ? strlen(mark) : 0;
    return found;
}

/* The text counts from 1. */
static bool read_index(const char **at, uint32_t *index) {
    uint64_t number = 0;
    for (; isdigit((unsigned char)**at) && number <= INT32_MAX; ++*at)
        number = 10 * number + (uint64_t)(**at - '0');
    *index = (uint32_t)number - 1;
    return number > 0 && number <= INT32_MAX;
}

static bool read_branch(const char **at, BranchState *branch, Error *error) {
    Phrase typed = phrase_quoted(phrase("%.*s", (int)MIN(strcspn(*at, SEPARATORS), 99), *at).text);
    BranchPath *path = &branch->path;
    branch->closed = skip(at, "-") || skip(at, "−");
    bool read = true, going = branch->closed || !skip(at, "0");
    for (; read && going; going = skip(at, ".")) {
        if (path->length == NEAR_MOST_LEVELS - 1)
            return error_set(error, STATUS_PAST_LIMIT,
                             "%s would show more than %d levels: start further back instead",
                             typed.text, NEAR_MOST_LEVELS);
        read = read_index(at, &path->choices[path->length++]);
    }
    if (read && skip(at, "@"))
        read = read_index(at, &branch->first);
    return (read && (!**at || strchr(SEPARATORS, **at))) ||
           error_set(error, STATUS_BAD_INPUT,
                     "%s is not a branch: write 2.1 to open the first predecessor of the second, "
                     "or -3 to close the third",
                     typed.text);
}

bool branches_read(const char *text, Branches *branches, Error *error) {
    *branches = (Branches){0};
    for (text += strspn(text, SEPARATORS); *text; text += strspn(text, SEPARATORS)) {
        if (branches->count == MOST_BRANCHES)
            return error_set(error, STATUS_PAST_LIMIT, "name at most %d branches", MOST_BRANCHES);
        if (!read_branch(&text, &branches->items[branches->count++], error))
            return false;
    }
    return true;
}

void branches_write(Text *text, const Branches *branches) {
    for (size_t i = 0; i < branches->count; i++) {
        const BranchState *branch = &branches->items[i];
        text_printf(text, "%s%s%s", i ? ", " : "", branch->closed ? "-" : "",
                    branch->path.length ? "" : "0");
        for (size_t level = 0; level < branch->path.length; level++)
            text_printf(text, "%s%u", level ? "." : "", branch->path.choices[level] + 1);
        if (branch->first > 0)
            text_printf(text, "@%u", branch->first + 1);
    }
}

const BranchState *branches_find(const Branches *branches, const BranchPath *path) {
    for (size_t i = branches->count; i-- > 0;) {
        const BranchState *branch = &branches->items[i];
        if (branch->path.length == path->length && branch_path_begins(&branch->path, path))
            return branch;
    }
    return NULL;
}

bool branches_open(const Branches *branches, const BranchPath *path) {
    for (size_t i = 0; i < branches->count; i++)
        if (!branches->items[i].closed && branch_path_begins(&branches->items[i].path, path))
            return true;
    return false;
}

void branches_put(Branches *branches, BranchState branch) {
    size_t kept = 0;
    for (size_t i = branches->count == MOST_BRANCHES; i < branches->count; i++)
        if (!branch_path_begins(&branches->items[i].path, &branch.path))
            branches->items[kept++] = branches->items[i];
    branches->items[kept] = branch;
    branches->count = kept + 1;
}
