/* Adds sounds together, each at its own time, and compresses the sum into a recording. */
#pragma once

#include "app/io/recording/sound.h"

/* Positions are in samples from the beginning of the recording. */
typedef struct Mixer Mixer;

/* Holds the recording. */
Mixer *mixer_new(Recording *recording);
/* First compresses all that has been added. */
void mixer_finish(Mixer *mixer);

/* Adds one sample. It is lost if it comes after its time was settled. Only some seconds wait in the
 * mixer, so one that lies further ahead settles what came before. */
void mixer_add(Mixer *mixer, int64_t position, int left, int right);
/* No more will be added before this position. */
void mixer_settle(Mixer *mixer, int64_t position);
