#include "app/platform/posix/conventions.h"
#include "app/platform/process.h"

const char USUAL_STATE_FOLDER[] = "~/.local/state";
const char USUAL_CACHE_FOLDER[] = "~/.cache";
const char HOW_TO_GET_FFMPEG[] = "on Debian or Ubuntu: sudo apt install ffmpeg";
