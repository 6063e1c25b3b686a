/* The registry lists the installed fonts. Each is mapped the first time that it is asked about, so
 * only its table of letters is ever read. */
#include "platform/system_fonts.h"

#include <stb_truetype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/path_syntax.h"
#include "platform/windows/handles.h"

static const char LIST[] = "Software\\Microsoft\\Windows NT\\CurrentVersion\\Fonts";

/* The faces of Windows' own interface, which go first. */
static const char *const USUAL[] = {"segoeui.ttf", "msyh.ttc",     "YuGothR.ttc", "malgun.ttf",
                                    "Nirmala.ttf", "LeelawUI.ttf", "seguisym.ttf"};

typedef struct Entry {
    char *path;
    bool tried, sound;
    unsigned char *bytes;
    stbtt_fontinfo info;
} Entry;

struct SystemFonts {
    Entry *entries;
    int count, capacity;
};

static void add_font(SystemFonts *fonts, const char *file) {
    const char *windows = getenv("SystemRoot");
    fonts->entries =
        memory_reserve(fonts->entries, &fonts->capacity, fonts->count + 1, sizeof(Entry));
    fonts->entries[fonts->count++] = (Entry){
        .path = path_is_whole(file) || !windows ? text_copy(file)
                                                : text_format("%s/Fonts/%s", windows, file)};
}

static void add_listed(SystemFonts *fonts, HKEY root) {
    HKEY list;
    if (RegOpenKeyExA(root, LIST, 0, KEY_READ, &list) != ERROR_SUCCESS) {
        return;
    }
    DWORD count = 0;
    RegQueryInfoKeyA(list, NULL, NULL, NULL, NULL, NULL, NULL, &count, NULL, NULL, NULL, NULL);
    for (DWORD i = 0; i < count; i++) {
        char name[4 * MAX_PATH], file[4 * MAX_PATH] = "";
        DWORD length = sizeof name, size = sizeof file - 1;
        if (RegEnumValueA(list, i, name, &length, NULL, NULL, (BYTE *)file, &size) ==
            ERROR_SUCCESS) {
            add_font(fonts, file);
        }
    }
    RegCloseKey(list);
}

SystemFonts *system_fonts_create(void) {
    SystemFonts *fonts = memory_new(1, sizeof *fonts);
    for (int i = 0; i < COUNT_OF(USUAL); i++) {
        add_font(fonts, USUAL[i]);
    }
    add_listed(fonts, HKEY_LOCAL_MACHINE);
    add_listed(fonts, HKEY_CURRENT_USER);
    return fonts;
}

void system_fonts_destroy(SystemFonts *fonts) {
    for (int i = 0; i < fonts->count; i++) {
        UnmapViewOfFile(fonts->entries[i].bytes);
        free(fonts->entries[i].path);
    }
    free(fonts->entries);
    free(fonts);
}

int system_fonts_count(const SystemFonts *fonts) {
    return fonts->count;
}

static void map_font(Entry *entry) {
    entry->tried = true;
    HANDLE file = handle_open(entry->path, GENERIC_READ, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE) {
        return;
    }
    HANDLE mapping = CreateFileMappingA(file, NULL, PAGE_READONLY, 0, 0, NULL);
    if (mapping) {
        entry->bytes = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0);
        CloseHandle(mapping);
    }
    CloseHandle(file);
    int offset = entry->bytes ? stbtt_GetFontOffsetForIndex(entry->bytes, 0) : -1;
    entry->sound = offset >= 0 && stbtt_InitFont(&entry->info, entry->bytes, offset);
}

bool system_fonts_has(const SystemFonts *fonts, int number, int letter) {
    Entry *entry = &fonts->entries[number];
    if (!entry->tried) {
        map_font(entry);
    }
    return entry->sound && stbtt_FindGlyphIndex(&entry->info, letter) != 0;
}

SystemFont system_fonts_get(const SystemFonts *fonts, int number) {
    return (SystemFont){fonts->entries[number].path, 0};
}
