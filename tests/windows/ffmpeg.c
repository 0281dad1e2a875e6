/* Stands in for ffmpeg, of which Debian has no build for Windows.
 *
 * To encode, it checks that it is sent whole frames of the size announced, and writes as the film a
 * line that counts them, and then the frames as they came. Given only files, it writes them one
 * after another, with the segments in place of their list. To decode, it gives the samples of a
 * plain WAV file. STAND_IN=fail makes it fail after a frame, and STAND_IN=stall makes it stop
 * reading. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32
#include <fcntl.h>
#endif

enum { WAV_HEADER_BYTES = 44 };

static _Noreturn void fail(const char *why) {
    fprintf(stderr, "%s\n", why);
    exit(1);
}

static const char *value_of(char **words, const char *flag) {
    for (; words[0] && words[1]; words++)
        if (strcmp(words[0], flag) == 0)
            return words[1];
    return "";
}

static FILE *open_file(const char *address, const char *mode) {
    FILE *file = strncmp(address, "file:", 5) == 0 ? fopen(address + 5, mode) : NULL;
    if (!file)
        fail("a file cannot be opened");
    return file;
}

static void copy_and_close(FILE *from, FILE *to) {
    char bytes[1 << 16];
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, from));)
        fwrite(bytes, 1, count, to);
    fclose(from);
}

static void decode(const char *address) {
    FILE *file = open_file(address, "rb");
    char header[WAV_HEADER_BYTES];
    if (!fread(header, sizeof header, 1, file) || memcmp(header, "RIFF", 4) != 0)
        fail("this is no WAV file");
    copy_and_close(file, stdout);
}

static size_t frame_bytes(char **words) {
    char *rest = NULL;
    size_t width = strtoull(value_of(words, "-video_size"), &rest, 10);
    size_t pixels = width * strtoull(rest + (*rest == 'x'), NULL, 10);
    const char *format = value_of(words, "-pixel_format");
    size_t size = !strcmp(format, "pal8")       ? pixels + 1024
                  : !strcmp(format, "yuv420p")  ? pixels * 3 / 2
                  : !strcmp(format, "yuva420p") ? pixels * 5 / 2
                  : !strcmp(format, "yuva444p") ? pixels * 4
                                                : 0;
    if (!pixels || !size)
        fail("the frames are not described");
    return size;
}

static void encode(char **words, const char *address) {
    static const char HEADING[] = "%6zu frames of %9s\n";
    const char *mood = getenv("STAND_IN");
    mood = mood ? mood : "";
    size_t size = frame_bytes(words), count = 0, length = 0;
    FILE *film = open_file(address, "wb");
    fprintf(film, HEADING, count, "");
    char *frame = malloc(size);
    for (; frame && (length = fread(frame, 1, size, stdin)) == size; count++) {
        fwrite(frame, 1, size, film);
        if (!strcmp(mood, "fail"))
            fail("the stand-in was told to fail");
        if (!strcmp(mood, "stall") && fflush(film) == 0)
            sleep(600);
    }
    free(frame);
    if (length || !count)
        fail("a frame is cut short");
    rewind(film);
    fprintf(film, HEADING, count, value_of(words, "-video_size"));
    fclose(film);
}

static void copy_listed(FILE *list, FILE *to) {
    static const char OPENING[] = "file '";
    for (char line[4096]; fgets(line, sizeof line, list);) {
        char *closing = strrchr(line, '\'');
        if (!closing)
            continue;
        *closing = '\0';
        copy_and_close(open_file(line + strlen(OPENING), "rb"), to);
    }
    fclose(list);
}

static void join(char **words, const char *address) {
    FILE *film = open_file(address, "wb");
    bool is_list = !strcmp(value_of(words, "-f"), "concat");
    for (char **word = words; word[1]; word++) {
        if (strcmp(word[0], "-i") != 0)
            continue;
        (is_list ? copy_listed : copy_and_close)(open_file(word[1], "rb"), film);
        is_list = false;
    }
    fclose(film);
}

int main(int count, char **words) {
    const char *last = words[count - 1];
    if (!strcmp(last, "-encoders")) {
        puts("Encoders:\n V....D libx264 \n V....D libvpx-vp9 \n V....D prores_ks \n V....D gif \n"
             " A....D aac \n A....D libopus \n A....D pcm_s16le ");
        return 0;
    }
#ifdef _WIN32
    _setmode(STDIN_FILENO, _O_BINARY);
    _setmode(STDOUT_FILENO, _O_BINARY);
#endif
    if (!strcmp(last, "pipe:1"))
        decode(value_of(words, "-i"));
    else if (!strcmp(value_of(words, "-i"), "pipe:0"))
        encode(words, last);
    else
        join(words, last);
    return 0;
}
