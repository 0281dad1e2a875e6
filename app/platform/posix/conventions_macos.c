#include "app/platform/posix/conventions.h"
#include "app/platform/process.h"

const char USUAL_STATE_FOLDER[] = "~/Library/Application Support";
const char USUAL_CACHE_FOLDER[] = "~/Library/Caches";
const char HOW_TO_GET_FFMPEG[] = "with Homebrew: brew install ffmpeg";
