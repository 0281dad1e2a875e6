/* Where POSIX systems differ in their customs. Each also defines HOW_TO_GET_FFMPEG. */
#pragma once

/* Where programs keep their state, unless XDG_STATE_HOME says otherwise. */
extern const char USUAL_STATE_FOLDER[];
