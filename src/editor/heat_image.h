#pragma once

#include "editor/screen/heat_image.h"
