/* What a session makes of the room's messages, none of which it trusts. */
#pragma once

#include "net/session_state.h"

/* False if it makes no sense. */
bool hearing_take(Session *session, Message kind, Reader *reader);
