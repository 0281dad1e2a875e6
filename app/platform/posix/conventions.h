/* Where POSIX systems differ in their customs. Each also defines HOW_TO_GET_FFMPEG. */
#pragma once

/* Where programs keep these, unless XDG_STATE_HOME or XDG_CACHE_HOME says otherwise. */
extern const char USUAL_STATE_FOLDER[], USUAL_CACHE_FOLDER[];
