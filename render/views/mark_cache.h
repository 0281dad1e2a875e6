/* The last few layouts of marks, so that most frames only look one up. */
#pragma once

#include "render/views/mark_layout.h"

typedef struct MarkCache MarkCache;

MarkCache *mark_cache_new(void);
void mark_cache_free(MarkCache *cache);

/* Call it once a drawing. It lets go of the models that have not been drawn for a while. */
void mark_cache_tick(MarkCache *cache);
/* Each result outlasts the next call of the same function. */
const MarkLayout *mark_cache_layout(MarkCache *cache, const Frame *frame);
const MarkList *mark_cache_list(MarkCache *cache, const char *marks);
