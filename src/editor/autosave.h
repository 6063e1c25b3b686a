#pragma once

#include "editor/model/autosave.h"
