#pragma once
#define KNOB(n, value) (value)
