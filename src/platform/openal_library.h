/* The system's OpenAL, loaded while the game runs. OpenAL chooses between the sound servers and the
 * bare card once each time that it is loaded, so only loading it anew finds a server that is late.
 */
#pragma once

typedef struct OpenalLibrary OpenalLibrary;
typedef void OpenalFunction(void);

/* NULL if it is not installed. */
OpenalLibrary *openal_library_load(void);
void openal_library_unload(OpenalLibrary *library);

/* NULL if it has no such function. */
OpenalFunction *openal_library_find(OpenalLibrary *library, const char *name);
