#pragma once

#include <stddef.h>
#include <stdint.h>

/* The character that "&ndash;", "&#955;" or "&#x3bb;" stands for; 0 for a name that is unknown. */
uint32_t entity_character(const char *entity, size_t length);
