#pragma once

#include "sim/graph/store.h"

/* Keeps the large subtrees of the classic game, and works out the rest when asked. */
extern const GraphStore STORE_CLASSIC;
