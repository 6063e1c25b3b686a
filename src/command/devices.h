/* What the mouse, the keys, fingers and a controller mean in a match. Picking a source and naming a
 * target are never the same act: the left button (or A) only selects and the right button (or X)
 * only sends; a finger taps its own stars to select them, and must drag to send there. A
 * finger that rests on a target only aims. */
#pragma once

#include "command/player_input.h"

/* Takes any input. False if it leaves a press or a finger to the camera. */
bool devices_take_input(PlayerInput *player, const Input *input);

/* Whether this input changes the share, and so must not zoom or change the speed as well. */
bool devices_input_steps_share(const PlayerInput *player, const Input *input);

/* Call once a frame. It follows the stick and a long press, and refreshes the preview. */
void devices_update(PlayerInput *player);
